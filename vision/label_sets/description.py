"""What a label set says of itself, in `data.yaml` or in a file of class names."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from vision.label_sets.text import child, folded, read_text, write_text

FORMAT = 1
_YAML_SUFFIXES = (".yaml", ".yml")
_NAME_FILES = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
_MAX_YAML_CHARACTERS = 200_000


class Split(StrEnum):
    TRAIN = "train"
    VAL = "val"
    TEST = "test"
    UNSURE = "unsure"
    """What `capgrasp label` could not label with confidence. It is trained on only once it has been checked."""


SPLIT_WORDS = {split.value: split for split in Split}
SPLIT_WORDS |= {"training": Split.TRAIN, "valid": Split.VAL, "validation": Split.VAL, "testing": Split.TEST}


@dataclass(frozen=True)
class Description:
    root: Path
    file: Path | None = None
    """The YAML file, if there is one."""
    names: Mapping[int, str] = field(default_factory=dict)
    """By class number. Empty if the set names no class."""
    names_file: Path | None = None
    base: str = ""
    """The YAML's `path`, from which its splits are counted."""
    splits: Mapping[Split, list[str]] = field(default_factory=dict)
    """The folders, photos and lists of photos that the YAML names."""
    keypoint_shape: tuple[int, int] | None = None
    model_labelled: bool = False
    part: Path | None = None
    """The folder under `root` that alone was asked for."""


def describe(path: Path) -> Description:
    """Read the description of a set, given its folder, its YAML file, or Darknet's `obj.data` or `obj.names`."""
    path = path.absolute()
    if not path.exists():
        raise ValueError(f"{path}: there is no such file or folder")
    if path.is_dir():
        root = _unwrapped(path)
        return _description(root, _find_yaml(root))
    if path.suffix.lower() in _YAML_SUFFIXES:
        return _description(path.parent, path)
    if path.suffix.lower() == ".data" or folded(path.name) in _NAME_FILES:
        return _description(path.parent, None)
    raise ValueError(f"{path}: name the label set's folder or its data.yaml. An archive must be unpacked first")


def write_names(description: Description, names: Mapping[int, str]) -> None:
    """Store class names where the set keeps them. A YAML file keeps its comments and its other keys."""
    listed = [names.get(number, str(number)) for number in range(max(names) + 1)]
    file = description.names_file or description.file or description.root / _NAME_FILES[0]
    if file != description.file:
        write_text(file, "".join(f"{name}\n" for name in listed))
        return
    table, text = _load(file), io.StringIO()
    if table.get("names") is None:
        table["names"] = {}
    for number, name in enumerate(listed):
        if isinstance(table["names"], dict) and number not in description.names:
            table["names"][number] = name
        elif number not in description.names:
            table["names"].append(name)
    if "nc" in table:
        table["nc"] = len(listed)
    _yaml().dump(table, text)
    write_text(file, text.getvalue())


def _unwrapped(folder: Path) -> Path:
    """An unpacked archive often holds nothing but the set's own folder."""
    entries = [entry for entry in folder.iterdir() if not entry.name.startswith((".", "__MACOSX"))]
    if len(entries) == 1 and entries[0].is_dir() and not _is_part(entries[0]):
        return _unwrapped(entries[0])
    return folder


def _is_part(folder: Path) -> bool:
    return folded(folder.name) in (*SPLIT_WORDS, "images")


def _find_yaml(folder: Path) -> Path | None:
    files = sorted(file for file in folder.iterdir() if file.suffix.lower() in _YAML_SUFFIXES and file.name[0] != ".")
    for stem in ("data", "dataset", folded(folder.name)):
        if named := [file for file in files if folded(file.stem) == stem]:
            return named[0]
    files = [file for file in files if {"names", "train"} & set(_load(file))]
    if len(files) > 1:
        raise ValueError(f"{folder}: name the file that describes the set, one of {', '.join(f.name for f in files)}")
    return files[0] if files else None


def _description(root: Path, file: Path | None) -> Description:
    if file is None and _is_part(root) and (above := child(root.parent, "data.yaml")).is_file():  # a set's one split
        return replace(_description(root.parent, above), splits={}, part=root)
    table = _load(file) if file else {}
    if table.get("capgrasp_format", FORMAT) != FORMAT:
        raise ValueError(f"{file}: format {table['capgrasp_format']} is from a newer capgrasp; this one reads {FORMAT}")
    names, names_file = (_stated_names(file, table), file) if file and table.get("names") else _listed_names(root)
    return Description(
        root,
        file,
        names,
        names_file,
        str(table.get("path") or ""),
        _splits(file, table),
        _keypoint_shape(file, table.get("kpt_shape")),
        table.get("labels") == "model-labelled",
    )


def _yaml() -> YAML:
    yaml = YAML()  # the round-trip loader, which runs no code
    yaml.preserve_quotes = True
    return yaml


def _load(file: Path) -> dict[Any, Any]:
    text = read_text(file)
    if len(text) > _MAX_YAML_CHARACTERS:
        raise ValueError(f"{file}: a set's YAML file may have at most {_MAX_YAML_CHARACTERS:,} characters")
    try:
        table = _yaml().load(text)
    except (YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}, line {mark.line + 1}" if mark else file
        raise ValueError(f"{place}: not valid YAML: {getattr(error, 'problem', None) or 'it cannot be read'}") from None
    if table is not None and not isinstance(table, dict):
        raise ValueError(f"{file}: a set's YAML file holds keys, such as `train`, `val` and `names`")
    return table or {}


def _stated_names(file: Path, table: dict[Any, Any]) -> dict[int, str]:
    stated = table["names"]
    if isinstance(stated, list):
        stated = dict(enumerate(stated))
    if not isinstance(stated, dict) or not all(
        str(number).isdecimal() and isinstance(name, str | int | float) for number, name in stated.items()
    ):
        raise ValueError(f"{file}: `names` must be a list such as [cap, lid], or numbered, such as {{0: cap, 1: lid}}")
    return dict(sorted((int(number), str(name)) for number, name in stated.items()))


def _listed_names(root: Path) -> tuple[dict[int, str], Path | None]:
    """Labelling programs leave the list at the top, or beside the labels."""
    inside = sorted(folder for folder in root.iterdir() if folder.is_dir() and not folder.name.startswith("."))
    places = [root, *inside, *(child(folder, "labels") for folder in inside), child(child(root, "labels"), "train")]
    if _is_part(root):
        places += [root.parent, child(root.parent, "labels")]
    for folder in places:
        for name in _NAME_FILES:
            if (file := child(folder, name)).is_file():
                lines = read_text(file).rstrip().splitlines()
                return {number: line.strip() or str(number) for number, line in enumerate(lines)}, file
    return {}, None


def _splits(file: Path | None, table: dict[Any, Any]) -> dict[Split, list[str]]:
    splits: dict[Split, list[str]] = {}
    for key, value in table.items():
        if value and (split := SPLIT_WORDS.get(folded(str(key)))):
            places = value if isinstance(value, list) else [value]
            if not all(isinstance(place, str) for place in places):
                raise ValueError(f"{file}: `{key}` must be a path, or a list of paths")
            splits.setdefault(split, []).extend(map(str, places))
    return splits


def _keypoint_shape(file: Path | None, shape: Any) -> tuple[int, int] | None:
    match shape:
        case None:
            return None
        case [int(count), 2 | 3 as numbers] if 0 < count <= 1000:
            return int(count), int(numbers)
    raise ValueError(f"{file}: `kpt_shape` must be the number of keypoints and then 2 or 3, such as [4, 3]")
