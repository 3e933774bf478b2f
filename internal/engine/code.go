package engine

import (
	"errors"

	"alea/internal/dice"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/yamldoc"
)

// Code says to a program why a request was refused. Codes never change.
type Code string

// The codes.
const (
	BadLine       Code = "bad-line"
	BadJSON       Code = "bad-json"
	UnknownAction Code = "unknown-action"
	BadPack       Code = "bad-pack"
	BadFlag       Code = "bad-flag"
	BadExpression Code = "bad-expression"
	BadDice       Code = "bad-dice"
	BadCharacter  Code = "bad-character"
	BadGame       Code = "bad-game"
	NotAllowed    Code = "not-allowed"
	TooCostly     Code = "too-costly"
	Refused       Code = "refused"
)

type codedError struct {
	error
	code Code
}

func (e codedError) Unwrap() error { return e.error }

// Wrap gives an error this code, unless it is nil or already has one.
func (c Code) Wrap(err error) error {
	if err == nil || errors.As(err, new(codedError)) {
		return err
	}
	return codedError{err, c}
}

// CodeOf returns an error's code: that of its cause where it tells, or else
// that of the step that met it.
func CodeOf(err error) Code {
	var coded codedError
	var placed yamldoc.Error
	errors.As(err, &coded)
	switch inFile := errors.As(err, &placed); {
	case inFile && placed.Place.File == "--set":
		return BadFlag
	case coded.code == BadCharacter, coded.code == BadGame:
		return coded.code
	case inFile:
		return BadPack
	case errors.As(err, new(notation.SyntaxError)):
		return BadExpression
	case errors.As(err, new(odds.CostError)):
		return TooCostly
	case errors.As(err, new(odds.InexactError)):
		return BadFlag
	case errors.As(err, new(dice.CountError)), errors.As(err, new(dice.FaceError)):
		return BadDice
	case coded.code != "":
		return coded.code
	}
	return Refused
}
