import asyncio
import io
import json
import os
import re
import shlex
import socket
import sys
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from running_studio import Studio
from support import CASES, ROOT, case_data, generated

import fotogen
from fotogen import games
from fotogen.studio import jobs
from fotogen.studio.job_request import JobRequest, Upload
from fotogen.studio.store import ConflictError, Store

BOX = case_data("aquarium-fair.json")
WORDS = ROOT / "fotogen" / "studio" / "page" / "words"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "127.0.0.1.elsewhere.test:PORT"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_foreign_requests_are_refused(studio, headers):
    headers = {name: value.replace("PORT", str(studio.port)) for name, value in headers.items()}
    assert studio.request("GET", "/api/documents", headers=headers).status == 403
    assert studio.request("PUT", "/api/documents/x", {"revision": 0, "value": {}}, headers).status == 403
    assert "x" not in studio.call("GET", "documents")


def test_its_own_page_is_served_under_a_policy(studio):
    own = f"localhost:{studio.port}"
    reply = studio.request("GET", "/", headers={"Host": own, "Origin": f"http://{own}"})
    assert studio.address == f"http://127.0.0.1:{studio.port}/" and reply.status == 200
    assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
    assert studio.request("GET", "/../app.py").status == 404


@pytest.mark.parametrize("key", ["font", "wording", "names", "theme"])
def test_no_request_names_a_path(studio, tmp_path, key):
    path = tmp_path / "mine.txt"
    path.write_text("Mia\nBen\n")
    for kind, request in [
        ("export", {"design": BOX, "options": {key: str(path)}}),
        ("export", {"design": BOX, "settings": {key: str(path)}}),
        ("export", {"design": BOX | {"print": {key: str(path)}}}),
        ("generate", {"game": "aquarium", "layout": {"print": {key: str(path)}}}),
        ("cover", {"game": "aquarium", "options": {key: str(tmp_path)}}),
        (
            "open-layout",
            {"game": "aquarium", "file": studio.upload("l.toml", f"print.{key} = '{path}'".encode())},
        ),
    ]:
        assert re.search(
            "opens no file|does not apply|names no file", studio.job(kind, **request)["error"]
        ), kind


def test_nor_can_it_pass_a_path_for_anything_else(studio, tmp_path):
    design, out = str(CASES / "aquarium-fair.json"), str(tmp_path / "out.pdf")
    assert "expected a table" in studio.call("POST", "check", {"design": design})["error"]
    assert "expected a table" in studio.job("generate", game="aquarium", layout=design)["error"]
    assert "file.id" in studio.job("open-design", file={"id": design, "name": "a"})["error"]
    for part in ("options", "settings"):
        assert "does not apply" in studio.job("export", design=BOX, **{part: {"path": out}})["error"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["../up.txt", "/top.txt", "..", "a\\..\\b", "C:x", "-", "nul.txt"])
def test_an_upload_stays_in_its_folder(tmp_path, name):
    store = Store(tmp_path / "store")
    path = Upload(id=store.keep(b"data"), name=name).copy_into(tmp_path / "job", store.uploads)
    assert path.resolve().parent == tmp_path / "job" and path.read_bytes() == b"data" and path.name != name


@pytest.mark.parametrize(
    "data", [b"R G B Y\nR Q . P\nR G . Y\n", b"%PDF-1.7", b"R" * 2_000_001], ids=["bad", "pdf", "large"]
)
def test_a_bad_file_gets_the_command_lines_message(studio, cli, data):
    Path("mine.txt").write_bytes(data)
    uploaded = studio.upload("mine.txt", data)
    refusal = uploaded if "error" in uploaded else studio.job("open-design", file=uploaded)
    assert f"Error: {refusal['error']}\n" == cli("validate", "mine.txt").err


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b"[" * 100_000, b'{"design": {"game": "\\ud800"}}'])
def test_a_bad_request_is_explained(studio, body):
    reply = studio.request("POST", "/api/check", body)
    assert reply.status == 400 and json.loads(reply.body)["error"]


def test_the_command_does_the_same(studio, cli):
    layout, options = {"lures": ["0", "+1", "+2", "x2"], "zones": 4}, {"title": "Tom's lake", "marks": False}
    made = studio.job("generate", game="fishing", layout=layout, count=2, options=options)
    Path("layout.toml").write_bytes(studio.job("write-layout", game="fishing", layout=layout)["file"])
    assert cli(*shlex.split(made["command"])[1:], "--jobs", 1).status == 0
    (design,) = Path("output").glob("*.json")
    assert json.loads(design.read_text()) == made["design"]
    kit = studio.job("export", design=made["design"], options=options)
    assert kit["file"] == design.with_suffix(".pdf").read_bytes()


def test_a_folder_is_downloaded_as_one_archive(studio):
    made = studio.job("export", design=BOX, format="svg", options={"only": ["dice"], "paper": "a3"})
    expected = fotogen.export(BOX, format="svg", only=["dice"]).files
    assert sorted(zipfile.ZipFile(io.BytesIO(made["file"])).namelist()) == sorted(expected)


def test_a_search_holds_up_no_check_and_can_be_cancelled(studio):
    status = studio.call("PUT", "jobs/long/simulate", {"design": BOX, "games": 1_000_000})
    while not status["progress"]:
        status = studio.call("GET", "jobs/long")
    assert studio.call("POST", "check", {"design": BOX})["fair"]
    assert studio.job("export", design=BOX, format="txt")["file"]
    assert studio.call("GET", "jobs/long")["state"] == "running"
    assert studio.call("DELETE", "jobs/long")["state"] == "cancelled"
    assert studio.job("simulate", design=BOX, games=10)["figures"]["games"] == 10


def test_forms_offer_every_option_and_layout_key(studio):
    for name, about in studio.call("GET", "catalogue")["games"].items():
        game = games.get(name)
        assert about["print"]["properties"].keys() == games.options_of(name).PRINT.declared.keys()
        assert about["layout"]["properties"].keys() == game.layout_type.model_fields.keys()


def children_of(pid):
    return [int(n) for path in Path(f"/proc/{pid}/task").glob("*/children") for n in path.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_killed_worker_is_replaced_and_ctrl_c_leaves_none(tmp_path):
    with Studio(tmp_path) as studio:
        studio.job("blank", game="safari")
        first = children_of(studio.process.pid)
        for pid in first:
            os.kill(pid, 9)
        assert "design" in studio.job("blank", game="safari") | studio.job("blank", game="safari")
        workers = children_of(studio.process.pid)
        assert len(first) == 2 and workers and studio.stop() == 130
    assert not any(map(is_running, workers)) and list((tmp_path / "scratch").iterdir()) == []


def test_a_port_in_use_is_said(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("FOTOGEN_STUDIO_HOME", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("studio", "--no-browser", "--port", taken.getsockname()[1])
    assert result.status == 2 and "in use" in result.err


def test_a_stale_save_is_refused_and_forgotten_uploads_go(tmp_path):
    store = Store(tmp_path)
    kept, dropped = store.keep(b"kept"), store.keep(b"dropped")
    store.save("a", 0, {"files": [kept, dropped]})
    store.save("a", 1, {"files": [kept]})
    with pytest.raises(ConflictError):
        store.save("a", 1, {"files": []})
    for path in store.uploads.iterdir():
        os.utime(path, (0, 0))
    store.sweep()
    assert [path.name for path in store.uploads.iterdir()] == [kept]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda _: b"", lambda _: b'{"revision": "1", "value": 5}', None]
)
def test_damaged_work_is_set_aside_with_its_pictures(tmp_path, damage):
    store, path = Store(tmp_path), tmp_path / "documents" / "a.json"
    picture = store.uploads / store.keep(b"picture")
    store.save("a", 0, {"files": [picture.name]})
    store.save("b", 0, {"name": "whole"})
    if damage:
        path.write_bytes(left := damage(path.read_bytes()))
    else:
        path.unlink()
        path.mkdir()
    os.utime(picture, (0, 0))
    store.sweep()
    assert list(store.documents()) == ["b"] and picture.exists()
    store.save("a", 0, {"name": "new"})
    (aside,) = store.unreadable()
    assert aside.read_bytes() == left if damage else aside.is_dir()
    aside.unlink() if damage else aside.rmdir()
    store.sweep()
    assert not picture.exists()


def test_every_language_has_every_word():
    from fotogen.core.print_options import LANGUAGES

    def blanks(language):
        words = json.loads((WORDS / f"{language}.json").read_text("utf-8"))
        return {key: set(re.findall(r"\{(\w+)\}", str(text))) for key, text in words.items()}

    scripts = "".join(path.read_text("utf-8") for path in WORDS.parent.rglob("*.js"))
    assert set(re.findall(r'\bt\("([\w.]+)"', scripts)) <= blanks("en").keys()
    labels = tomllib.loads((ROOT / "fotogen/games/aquarium/screen/words.toml").read_text("utf-8"))
    for language in LANGUAGES:
        assert blanks(language) == blanks("en") and labels[language].keys() == labels["en"].keys()


def test_an_easy_kit_can_be_downloaded_in_every_format(studio):
    about, lakes = studio.call("GET", "catalogue"), generated("fishing").as_dict()
    for name in about["games"]["fishing"]["formats"]:
        settings = {"dpi": 30} if "dpi" in about["formats"][name]["options"] else {}
        made = studio.job("export", design=lakes, format=name, options={"kit": "easy"}, settings=settings)
        assert "error" not in made and made["command"].startswith("fotogen "), made


def test_a_job_whose_page_is_gone_is_cancelled(tmp_path, monkeypatch):
    async def abandoned():
        job = jobs.Jobs(Store(tmp_path)).start("left", "generate", JobRequest())
        await job.ended.wait()
        return job.state

    monkeypatch.setattr(jobs, "_ABANDONED_SECONDS", 0)
    # The browser's driver may have a loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, abandoned()).result() == "cancelled"
