package svm

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/csd/csd/fixtures"
	"github.com/csd/csd/transform/internal/thesis/learn"
)

// TestSolverAgreesWithLibsvm trains both on the thesis's vectors, and compares
// their decision values on sentences that neither has seen.
func TestSolverAgreesWithLibsvm(t *testing.T) {
	program := fixtures.Program(t, "svm-train")
	sentences := readGold(t, fixtures.Data(t, "csd-gold/ground-truths.txt"))
	train, test := sentences[:100], sentences[100:]
	model := mustTrain(t, train, Options{})
	for task := range Tasks {
		examples, unseen := model.Examples(task, train, nil), model.Examples(task, test, nil)
		for _, p := range []learn.Parameters{published[task], {C: 0.1, PositiveCost: 3, NegativeCost: 1}} {
			ours, theirs := learn.KernelSVM(examples, p), runLibsvm(t, program, examples, p)
			var worst float64
			for _, example := range unseen {
				worst = max(worst, math.Abs(ours.Score(example.Vector)-theirs(example.Vector)))
			}
			t.Logf("%v, gamma %v: decision values differ by at most %.4f", task, p.Gamma, worst)
			if worst > 0.01 {
				t.Fail()
			}
		}
	}
}

// runLibsvm returns the decision function of svm-train's model, computed without our kernel code.
func runLibsvm(t *testing.T, program string, examples []learn.Example, p learn.Parameters) func(learn.Vector) float64 {
	var data strings.Builder
	for _, example := range examples {
		data.WriteString(map[bool]string{true: "+1", false: "-1"}[example.Positive])
		for _, feature := range slices.Sorted(slices.Values(example.Vector)) {
			fmt.Fprintf(&data, " %d:1", feature+1)
		}
		data.WriteByte('\n')
	}
	input := filepath.Join(t.TempDir(), "vectors")
	if err := os.WriteFile(input, []byte(data.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	kernel := fmt.Sprintf("-t 2 -g %v", p.Gamma)
	if p.Gamma == 0 {
		kernel = "-t 0"
	}
	flags := strings.Fields(fmt.Sprintf("-q %s -c %v -w1 %v -w-1 %v", kernel, p.C, p.PositiveCost, p.NegativeCost))
	if output, err := exec.Command(program, append(flags, input, input+".model")...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	file, err := os.ReadFile(input + ".model")
	if err != nil {
		t.Fatal(err)
	}
	number := func(text string) float64 {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	header, body, _ := strings.Cut(string(file), "\nSV\n")
	words := strings.Fields(header)
	rho := number(words[slices.Index(words, "rho")+1])
	var coefficients, sizes []float64
	holders := map[int32][]int{}
	for line := range strings.Lines(body) {
		fields := strings.Fields(line)
		for _, field := range fields[1:] {
			feature := int32(number(strings.TrimSuffix(field, ":1"))) - 1
			holders[feature] = append(holders[feature], len(sizes))
		}
		coefficients, sizes = append(coefficients, number(fields[0])), append(sizes, float64(len(fields)-1))
	}
	return func(vector learn.Vector) float64 {
		dots, sum := make([]float64, len(sizes)), -rho
		for _, feature := range vector {
			for _, i := range holders[feature] {
				dots[i]++
			}
		}
		for i, value := range dots {
			if p.Gamma > 0 {
				value = math.Exp(-p.Gamma * (sizes[i] + float64(len(vector)) - 2*value))
			}
			sum += coefficients[i] * value
		}
		return sum
	}
}
