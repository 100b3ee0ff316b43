package scenario

import (
	"coordlab/lab/internal/algorithms"
	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// Schema returns the JSON Schema of a scenario in its standard spelling.
func Schema() yamldoc.Schema {
	var common yamldoc.Keys
	for _, key := range scenarioKeys {
		common = append(common, yamldoc.Key{Name: key.Name, Doc: key.Doc})
	}
	var cases []yamldoc.Schema
	for _, a := range algorithms.All {
		cases = append(cases, yamldoc.Schema{
			"if": yamldoc.Schema{
				"properties": yamldoc.Schema{"algorithm": yamldoc.Schema{"const": a.Name}},
				"required":   []string{"algorithm"},
			},
			"then": append(ownKeys(a), common...).Schema(),
		})
	}
	schema := scenarioKeys.Schema()
	delete(schema, "additionalProperties") // each algorithm's case closes the list
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["title"] = "coordlab scenario"
	schema["allOf"] = cases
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
	switch key.Shape {
	case process.IntKey:
		return integer(key.Min, maxNumber)
	case process.FlagKey:
		return flagSchema
	case process.WordKey:
		return enum(key.Words...)
	case process.ProcessKey:
		return nameSchema
	case process.IntsKey:
		return perProcess(integer(key.Min, maxNumber))
	case process.ValuesKey:
		return perProcess(valueSchema)
	case process.SetsKey:
		return anyOf(enum(setLayouts...), perProcess(namesSchema))
	}
	return valueSchema
}

func stepSchema(in section) yamldoc.Schema {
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
