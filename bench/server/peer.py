"""The peer of server_bench.c: recordings in Flask, read from memory and written durably."""

import os
import secrets
import sqlite3
import threading

from flask import Flask, Response, request

app: Flask = Flask(__name__)
local: threading.local = threading.local()
with open("play.limb", "rb") as file:
    held: dict[str, bytes] = {"held": file.read()}


def database() -> sqlite3.Connection:
    if not hasattr(local, "database"):
        local.database = sqlite3.connect(os.environ["PEER_DATABASE"], timeout=30)
        local.database.execute("PRAGMA synchronous = FULL")
    return local.database


@app.get("/v1/recordings/<name>")
def download(name: str) -> Response:
    return Response(held[name], mimetype="application/octet-stream")


@app.post("/v1/recordings")
def upload() -> tuple[dict[str, str], int]:
    name, token = secrets.token_hex(16), secrets.token_hex(16)
    with database() as store:
        store.execute("INSERT INTO recordings VALUES (?, ?, ?)", (name, token, request.get_data()))
    return {"id": name, "delete_token": token}, 201
