package check

import (
	"encoding/xml"

	"alea/internal/i18n"
	"alea/internal/render"
)

type tally struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	tally
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	tally
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Account string `xml:",chardata"`
}

// writeJUnit writes a suite for each file.
func writeJUnit(p *render.Printer, verdicts []Verdict) {
	var report junitReport
	for _, v := range verdicts {
		file := i18n.Printable(v.File)
		if last := len(report.Suites) - 1; last < 0 || report.Suites[last].Name != file {
			report.Suites = append(report.Suites, junitSuite{Name: file})
		}
		suite := &report.Suites[len(report.Suites)-1]
		c := junitCase{Name: i18n.Printable(v.title()), Class: file, File: file, Line: v.Line}
		if !v.Passed() {
			c.Failure = &junitFailure{i18n.Printable(v.Faults[0]), printable(v.account())}
			suite.Failures++
			report.Failures++
		}
		suite.Cases = append(suite.Cases, c)
		suite.Tests++
		report.Tests++
	}
	text, _ := xml.MarshalIndent(report, "", "  ") // these types always encode
	p.Line(xml.Header + string(text))
}
