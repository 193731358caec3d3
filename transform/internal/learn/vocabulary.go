package learn

import (
	"encoding/binary"
	"errors"
	"math"
)

// A Vector lists the features that an instance has, by their numbers in a
// Vocabulary. Kernels need them to be distinct.
type Vector []int32

// A Vocabulary numbers features from 0. The zero value is empty.
type Vocabulary struct {
	keys    []Key
	numbers map[Key]int32
}

// Len returns the number of features.
func (v *Vocabulary) Len() int { return len(v.keys) }

// Key returns the feature with the given number.
func (v *Vocabulary) Key(number int32) Key { return v.keys[number] }

// Add returns the vector of keys, and numbers those that are new.
func (v *Vocabulary) Add(keys []Key) Vector {
	if v.numbers == nil {
		v.numbers = map[Key]int32{}
	}
	vector := make(Vector, len(keys))
	for i, key := range keys {
		number, known := v.numbers[key]
		if !known {
			number = int32(len(v.keys))
			v.numbers[key] = number
			v.keys = append(v.keys, key)
		}
		vector[i] = number
	}
	return vector
}

// Lookup appends the known features among keys to vector.
func (v *Vocabulary) Lookup(vector Vector, keys []Key) Vector {
	for _, key := range keys {
		if number, known := v.numbers[key]; known {
			vector = append(vector, number)
		}
	}
	return vector
}

// Compact drops the features that have no weight of at least floor, and rounds
// the other weights so that they compress well. The models are renumbered in place.
func (v *Vocabulary) Compact(floor float32, models ...*Linear) {
	const steps = 256
	var kept []Key
	weights := make([][]float32, len(models))
	for number, key := range v.keys {
		var largest float32
		for _, model := range models {
			largest = max(largest, model.Weights[number], -model.Weights[number])
		}
		if largest < floor {
			continue
		}
		kept = append(kept, key)
		for i, model := range models {
			weights[i] = append(weights[i], float32(math.Round(float64(model.Weights[number])*steps)/steps))
		}
	}
	for i, model := range models {
		model.Weights = weights[i]
	}
	v.reset(kept)
}

func (v *Vocabulary) reset(keys []Key) {
	v.keys, v.numbers = keys, make(map[Key]int32, len(keys))
	for number, key := range keys {
		v.numbers[key] = int32(number)
	}
}

// MarshalBinary returns the keys in the order of their numbers.
func (v *Vocabulary) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, v.keys)
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (v *Vocabulary) UnmarshalBinary(data []byte) error {
	if len(data)%4 != 0 {
		return errors.New("a list of features is cut off")
	}
	keys := make([]Key, len(data)/4)
	for i := range keys {
		keys[i] = Key(binary.LittleEndian.Uint32(data[4*i:]))
	}
	v.reset(keys)
	return nil
}
