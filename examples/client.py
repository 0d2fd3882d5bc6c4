"""A game in the terminal that drives the `unscripted` command, with saves.

python3 examples/client.py interview --seed 3
python3 examples/client.py interview --load saved.json
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def main() -> int:
    command = ["unscripted", "run", "--interactive", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as engine:
        assert engine.stdin and engine.stdout
        awaiting: Json = {}
        path = Path()
        for line in engine.stdout:
            message: Json = json.loads(line)
            match message["type"]:
                case "event" if message["text"]:
                    print(message["text"])
                case "error":
                    print(message["message"], file=sys.stderr)
                case "awaiting":
                    awaiting = message
                    for number, choice in enumerate(message["choices"], 1):
                        print(f"  {number}. {choice['label']}")
                case "values":
                    for name, value in message["values"].items():
                        print(f"  {name} = {json.dumps(value, ensure_ascii=False)}")
                case "save":
                    try:
                        path.write_text(json.dumps(message["save"]), encoding="utf-8")
                        print(f"  Saved to {path}.")
                    except OSError as error:
                        print(error, file=sys.stderr)
            # The engine reads one line after each of these. A request leaves the same choices open.
            if message["type"] not in ("awaiting", "values", "save"):
                continue
            print("  Type a number, nothing to pass, `save PATH` or `get EXPRESSION`.", flush=True)
            if not (typed := sys.stdin.readline()):
                engine.stdin.close()
                continue
            reply: Json = {"step": awaiting["step"], "pass": True}
            match typed.strip().split(maxsplit=1):
                case ["save", name]:
                    reply, path = {"save": True}, Path(name)
                case ["get", expression]:
                    reply = {"get": [expression]}
                case [digits] if digits.isdecimal() and 1 <= int(digits) <= len(awaiting["choices"]):
                    reply = awaiting["choices"][int(digits) - 1]["input"]
            print(json.dumps(reply), file=engine.stdin, flush=True)
    return engine.returncode


if __name__ == "__main__":
    sys.exit(main())
