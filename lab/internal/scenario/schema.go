package scenario

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// Schema returns the JSON Schema of a scenario in its standard spelling.
func Schema(catalogue *spec.Catalogue) yamldoc.Schema {
	common := process.Mapped(scenarioKeys, func(key yamldoc.Key) yamldoc.Key { return yamldoc.Key{Name: key.Name, Doc: key.Doc} })
	var cases []yamldoc.Schema
	bare := process.Mapped(catalogue.Problems, func(p *spec.Problem) *spec.Algorithm { return catalogue.BareOf(p, true) })
	for _, a := range slices.Concat(catalogue.Algorithms, bare) {
		cases = append(cases, yamldoc.Schema{
			"if": yamldoc.Schema{
				"properties": yamldoc.Schema{a.Key(): yamldoc.Schema{"const": a.Name}},
				"required":   []string{a.Key()},
			},
			"then": append(OwnKeys(a), common...).Schema(),
		})
	}
	verbs, repeat, keys := verbsOf(catalogue.Algorithms...), slices.Clone(repeatKeys), slices.Clone(scenarioKeys)
	repeat[0].Schema = oneOrMore(stepSchema(verbs, inSchedule))
	for i, key := range keys {
		switch key.Name {
		case "algorithm":
			keys[i].Schema, keys[i].Required = enum(catalogue.AlgorithmNames()...), false
		case "problem":
			keys[i].Schema = enum(catalogue.ProblemNames()...)
		case "script":
			keys[i].Schema = oneOrMore(stepSchema(verbs, inScript))
		case "schedule":
			keys[i].Schema = oneOrMore(anyOf(stepSchema(verbs, inSchedule), repeat.Schema()))
		case "explore":
			keys[i].Schema = exploreKeysOf(catalogue.Algorithms...).Schema()
		}
	}
	schema := keys.Schema()
	delete(schema, "additionalProperties") // each algorithm's case closes the list
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["title"] = "coordlab scenario"
	schema["allOf"] = cases
	schema["oneOf"] = []yamldoc.Schema{{"required": []string{"algorithm"}}, {"required": []string{"problem"}}}
	return schema
}

var (
	flagSchema  = yamldoc.Schema{"type": "boolean"}
	nameSchema  = yamldoc.Schema{"type": "string"}
	valueSchema = yamldoc.Schema{"type": []string{"string", "number", "boolean"}}
	namesSchema = oneOrMore(nameSchema)
	tickSchema  = integer(0, maxNumber)
	delaySchema = anyOf(integer(1, maxNumber), delayKeys.Schema())
	liesSchema  = anyOf(oneOrMore(valueSchema), mapOf(oneOrMore(valueSchema)))
)

func shapeSchema(key process.Key) yamldoc.Schema {
	if key.Schema != nil {
		return key.Schema
	}
	switch key.Shape {
	case process.IntKey:
		return integer(key.Min, maxNumber)
	case process.FlagKey:
		return flagSchema
	case process.WordKey:
		return enum(key.Words...)
	case process.ProcessKey, process.SetKey:
		return namesSchema
	case process.IntsKey:
		return perProcess(integer(key.Min, maxNumber))
	case process.ValuesKey:
		return perProcess(valueSchema)
	case process.SetsKey:
		return anyOf(enum(key.Words...), perProcess(namesSchema))
	}
	return valueSchema
}

func stepSchema(verbs []verb, in section) yamldoc.Schema {
	var forms []yamldoc.Schema
	for _, v := range verbs {
		if v.scripted || in == inSchedule {
			forms = append(forms, v.keys(in).Schema())
		}
	}
	return anyOf(forms...)
}

func integer(least, most int) yamldoc.Schema {
	return yamldoc.Schema{"type": "integer", "minimum": least, "maximum": most}
}

func enum(words ...string) yamldoc.Schema           { return yamldoc.Schema{"enum": words} }
func anyOf(forms ...yamldoc.Schema) yamldoc.Schema  { return yamldoc.Schema{"anyOf": forms} }
func oneOrMore(item yamldoc.Schema) yamldoc.Schema  { return anyOf(listOf(item), item) }
func perProcess(item yamldoc.Schema) yamldoc.Schema { return anyOf(listOf(item), mapOf(item)) }

func listOf(item yamldoc.Schema) yamldoc.Schema {
	return yamldoc.Schema{"type": "array", "items": item}
}

func mapOf(value yamldoc.Schema) yamldoc.Schema {
	return yamldoc.Schema{"type": "object", "additionalProperties": value}
}
