package nn

import "math"

// weightRange leaves a bit unused, so that two products fit 16 bits under AVX2.
const weightRange = 63

// A Quantized layer is a trained Dense layer that reads bytes.
type Quantized struct {
	// Weights holds, for each Block of outputs and each four inputs, the four
	// weights of each output.
	Weights     []int8
	Scale, Bias []float32
	offset      []int32 // cancels zeroByte
}

// Quantize returns the layer for inputs that ToBytes has clipped at high.
func (d *Dense) Quantize(high float32) *Quantized {
	w := d.weights.value
	q := &Quantized{Weights: make([]int8, w.Rows*w.Cols), Bias: append([]float32(nil), d.bias.value.data...)}
	for out := range w.Cols {
		largest := float32(epsilon)
		for in := range w.Rows {
			largest = max(largest, w.Row(in)[out], -w.Row(in)[out])
		}
		for in := range w.Rows {
			at := (out/Block*w.Rows+in/4*4)*Block + out%Block*4 + in%4
			q.Weights[at] = int8(math.Round(float64(w.Row(in)[out] / largest * weightRange)))
		}
		q.Scale = append(q.Scale, largest/weightRange*high/byteRange)
	}
	q.Prepare(w.Rows, w.Cols)
	return q
}

// Prepare readies a layer whose fields were read from a file, and reports
// whether they make a layer of the given size.
func (q *Quantized) Prepare(in, out int) bool {
	if q == nil || len(q.Weights) != in*out || len(q.Scale) != out || len(q.Bias) != out {
		return false
	}
	q.offset = make([]int32, out)
	for block := 0; block < out; block += Block {
		for at, weight := range q.Weights[block*in:][:Block*in] {
			if weight > weightRange || weight < -weightRange {
				return false
			}
			q.offset[block+at/4%Block] -= zeroByte * int32(weight)
		}
	}
	return true
}

// Apply sets each row of y to the layer's output for that row of x. It takes
// all rows through one Block before the next, which keeps the weights in cache.
func (q *Quantized) Apply(y []float32, x []byte) {
	out := len(q.Scale)
	in := len(q.Weights) / out
	for block := 0; block < out; block += Block {
		bias, scale, offset, weights := q.Bias[block:], q.Scale[block:], q.offset[block:], q.Weights[block*in:]
		from, to := 0, block
		for ; vectors == avx512VNNI && from+4*in <= len(x); from, to = from+4*in, to+4*out {
			_ = y[to+3*out+Block-1]
			projectFourVNNI(&y[to], &bias[0], &scale[0], &offset[0], x[from:from+in], &weights[0], out)
		}
		for ; from < len(x); from, to = from+in, to+out {
			project(y[to:], bias, scale, offset, x[from:from+in], weights)
		}
	}
}

// Add sets y to base plus the layer's output for the one row x, less the bias.
func (q *Quantized) Add(y, base []float32, x []byte) {
	for block := 0; block < len(q.Scale); block += Block {
		project(y[block:], base[block:], q.Scale[block:], q.offset[block:], x, q.Weights[block*len(x):])
	}
}
