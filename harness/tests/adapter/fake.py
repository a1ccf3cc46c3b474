"""An adapter that misbehaves as its first argument says, on files that hold "trigger"."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from base64 import b64decode
from pathlib import Path

MODE = sys.argv[1]


def send(reply, end="\n"):
    sys.stdout.write(json.dumps(reply) + end)
    sys.stdout.flush()


def fork():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session="daemon" in MODE)
    Path("pids.new").write_text(f"{os.getpid()} {child.pid}")
    Path("pids.new").rename("pids")


def misbehave(reply):
    if MODE.startswith("fork"):
        fork()
    if MODE in ("crash", "fork-crash"):
        sys.exit("last words \x1b[2J")
    elif MODE == "signal":
        os.abort()
    elif MODE in ("hang", "fork-hang", "fork-daemon"):
        time.sleep(60)
    elif MODE == "close":
        os.close(1)
        time.sleep(60)
    elif MODE.startswith("flood"):
        stream = sys.stderr if MODE == "flood-stderr" else sys.stdout
        while True:
            stream.write(("\n" if MODE == "flood-blank" else "x") * 65536)
    elif MODE == "pretty":
        print(json.dumps(reply, indent=2), flush=True)
    elif MODE == "words":
        print("debug: parsing", flush=True)
    else:
        changes = {
            "error": {"error": "it threw"},
            "wrong-id": {"id": 99},
            "too-few": {"verdicts": []},
            "too-many": {"verdicts": reply["verdicts"] * 2},
            "booleans": {"verdicts": [True, False]},
            "open": {"verdicts": ["open", "open"]},
            "nothing": {"verdicts": None},
        }
        send({**reply, **changes[MODE]})


if MODE == "no-hello":
    sys.exit("cannot import the parser")
for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        send({"id": 0, "name": "fake\x1b[31m", "version": "1", "capabilities": ["telepathy"], "extra": 1})
        if MODE == "deaf":
            time.sleep(60)
        continue
    always = MODE.removeprefix("always-")
    by_url = ["disallow" if url.endswith("/private") else "allow" for url in request["urls"]]
    reply = {"id": request["id"], "verdicts": by_url if always == MODE else [always] * len(by_url)}
    if MODE == "split":
        for character in json.dumps(reply) + "\n":
            print(character, end="", flush=True)
            time.sleep(0.001)
    elif MODE == "crlf":
        send(reply, "\r\n\r\n")
    elif MODE == "lockstep":
        is_early = select.select([0], [], [], 0.005)[0]
        send({**reply, "error": "the next request came too early"} if is_early else reply)
    elif MODE == "chatty":
        sys.stderr.write("x" * 1_000_000)
        send(reply)
    elif always == MODE != "good" and b"trigger" in b64decode(request["robots_base64"]):
        misbehave(reply)
    else:
        send(reply)
