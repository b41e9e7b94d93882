"""Runs guidon-cli, and parts what it answers into what is promised and what is only wording.

A story is a list of commands that are run in one empty folder. A recording holds, for each story,
the answer to each command.
"""

import hashlib
import json
import lzma
import os
import pathlib
import re
import subprocess
import tarfile

HERE = pathlib.Path(__file__).resolve().parent
PROMISES = HERE / "promises.json.xz"
WORDING = HERE / "wording.json.xz"
INTERFACE = HERE / "interface.json"
CORRECTIONS = HERE / "corrections.json"
SAVED_FILES = HERE / "saved-files.tar.xz"

# The JSON keys that hold sentences. The key and its type are promised, but not the sentences.
WORDED_KEYS = {
    "trace", "prompt", "notices", "victory", "label", "help", "understood", "events", "summary",
    "problem", "text", "verdict",
}
PROMISED_FILES = (".xml", ".csv")


def load(path):
    with lzma.open(path, "rt", encoding="utf-8") as file:
        return json.load(file)


def save(path, recording):
    with lzma.open(path, "wt", encoding="utf-8", preset=9) as file:
        json.dump(recording, file, ensure_ascii=False)


def unpack_saved_files(story, folder):
    """Gives a story the files that the released program saved for it, if there are any."""
    with tarfile.open(SAVED_FILES) as archive:
        for member in archive:
            owner, name = member.name.split("/", 1)
            if owner == story:
                file = folder / rehome_backup(name, folder)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(archive.extractfile(member).read())


def rehome_backup(name, folder):
    """The release names a folder of backups by a hash of the game's path."""
    def rename(match):
        digest = hashlib.sha256(bytes(folder / match[1])).hexdigest()
        return f"/backups/{match[1]}-{digest[:8]}/"
    return re.sub(r"/backups/([^/]+)-\w{8}/", rename, name)


def flags_of(program, folder, command):
    usage = run(program, folder, [command, "--help"]).stdout
    pairs = re.findall(r"^  (?:(-\w), )?(--[\w-]+)", usage, re.MULTILINE)
    return sorted({flag for pair in pairs for flag in pair if flag})


def take_out_words(value, words):
    """Returns the JSON value with its sentences moved to the list `words`."""
    if isinstance(value, list):
        return [take_out_words(item, words) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {}
    for key, item in value.items():
        if key not in WORDED_KEYS:
            kept[key] = take_out_words(item, words)
            continue
        kept[key] = f"(words: {type(item).__name__})"
        for sentence in item if isinstance(item, list) else [item]:
            words.append(f"{key}: {json.dumps(sentence, ensure_ascii=False)}")
    return kept


def run(program, folder, command):
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="", TZ="UTC",
                       XDG_DATA_HOME=str(folder / "data"), XDG_CONFIG_HOME=str(folder / "config"))
    return subprocess.run([program, *command], cwd=folder, env=environment, capture_output=True,
                          encoding="utf-8", check=False)


def ask(program, folder, command):
    """Runs one command. Returns what is promised of its answer, and its lines of wording."""
    done = run(program, folder, command)
    output = done.stdout.replace(str(folder), ".")
    output = re.sub(r"(/backups/[^/]+)-\w{8}/", r"\1/", output)
    promised = {"exit": done.returncode}
    words = done.stderr.replace(str(folder), ".").splitlines()
    if "--json" in command and output:
        promised["json"] = take_out_words(json.loads(output), words)
    elif command[0] == "export" and "-o" not in command:
        promised["output"] = output
    else:
        words += output.splitlines()

    if "-o" in command and done.returncode == 0:
        written = folder / command[command.index("-o") + 1]
        if written.suffix == ".pdf":
            about = subprocess.run(["pdfinfo", written], capture_output=True, text=True, check=True)
            promised["paper"] = re.search(r"Page size: +(\d+)\S* x (\d+)", about.stdout).expand(
                r"\1 x \2")
            return promised, words
        text = written.read_bytes().decode()
        if written.suffix in PROMISED_FILES:
            promised["file"] = text
        else:
            words += text.splitlines()
    return promised, words
