"""What is unread goes with every verdict, or rules it out, in the commands and the library."""

import json

import pytest

import solver

SOLUTION = "1234341221434321"
UNIQUE = {"size": 4, "puzzle": "." + SOLUTION[1:], "title": "Mist", "author": "Ann"}
HARMLESS = UNIQUE | {"rules": "Fog lifts.", "solution": SOLUTION}
OBJECTED = [
    HARMLESS | {"puzzle": "." * 16},
    HARMLESS | {"solution": SOLUTION[::-1].replace("12", "21")},
    {"size": 4, "puzzle": "." * 16, "drawings": ["Fog lifts."]},
]
COMMANDS = ["solve", "check", "rate", "explain"]


def text_of(*puzzles):
    return json.dumps({"format": "jiugong", "version": 2, "puzzles": puzzles})


@pytest.mark.parametrize("name", COMMANDS)
def test_the_library(name):
    function = getattr(solver, name)
    assert (function(UNIQUE).unread, function(HARMLESS).unread) == ((), ("Fog lifts.",))
    for puzzle in OBJECTED:
        with pytest.raises(solver.PuzzleError, match=r"“Fog lifts\.”.*ignore_unread=True"):
            function(puzzle)
        assert function(puzzle, ignore_unread=True).unread == ("Fog lifts.",)


def test_solve_many_names_the_index():
    outcomes = solver.solve_many(json.loads(text_of(HARMLESS, *OBJECTED)))
    assert next(outcomes).unread == ("Fog lifts.",)
    with pytest.raises(solver.PuzzleError, match="index 1"):
        next(outcomes)
    assert len(list(solver.solve_many(OBJECTED, ignore_unread=True))) == len(OBJECTED)


@pytest.mark.parametrize(("command", "jobs"), [*((it, 1) for it in COMMANDS), ("solve", 2)])
def test_an_objection_costs_only_its_row(jiugong, command, jobs):
    text = text_of(UNIQUE, *OBJECTED, HARMLESS)
    run = jiugong(command, "--json", "--jobs", jobs, text)
    first, *objected, last = map(json.loads, run.out.splitlines())
    assert (run.status, first["status"], last["status"]) == (2, "unique", "unique")
    assert "unread" not in first
    assert last["unread"] == ["Fog lifts."]
    for row in objected:
        assert (row["status"], row["unread"]) == ("unreadable", ["Fog lifts."])
        assert "--ignore-unread" in row["error"]
    assert run.err.count("At puzzle") == len(OBJECTED)
    run = jiugong(command, "--json", "--ignore-unread", text)
    statuses = [json.loads(line)["status"] for line in run.out.splitlines()]
    assert statuses == ["unique", "multiple", "unique", "multiple", "unique"]
    assert (run.status, run.err) == (1, "")


@pytest.mark.parametrize("command", COMMANDS)
def test_people_see_the_title_the_rules_and_what_is_unread(jiugong, command):
    puzzle = HARMLESS | {"clues": [{"kind": "thermo", "cells": ["r1c1", "r1c2"]}]}
    one, two = jiugong(command, text_of(puzzle)).out, jiugong(command, text_of(puzzle, puzzle)).out
    assert one.startswith("Mist, by Ann\nPut 1 to 4")
    assert "thermometer" in one
    assert one.endswith("wasn't applied:\n  Fog lifts.\n")
    assert (two.count("Mist, by Ann"), two.count("Fog lifts.")) == (2, 2)


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "svg"])
def test_results_hold_what_is_unread_and_the_objection(jiugong, tmp_path, extension):
    out = tmp_path / f"results.{extension}"
    run = jiugong("solve", text_of(HARMLESS | {"rules": "Dew"}, OBJECTED[0]), "--out", out)
    assert run.status == 2
    assert "1 verdict leaves out" in run.out
    assert "Dew" in out.read_text(encoding="utf-8")
    assert "--ignore-unread" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize("form", ["grid", "sudokuwiki", "sudokuexchange"])
def test_convert_drops_unread_rules_only_when_told_to(jiugong, form):
    text = text_of({"puzzle": "1" + "." * 80, "rules": "Fog lifts."})
    run = jiugong("convert", text, "--to", form)
    assert (run.status, run.out) == (2, "")
    assert "“Fog lifts.”" in run.err
    assert jiugong("convert", text, "--to", form, "--ignore-unread").status == 0
