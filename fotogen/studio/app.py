"""The addresses that the page calls."""

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import font_source_sans_pro
from pydantic import Field
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from fotogen.api import editing, forms
from fotogen.core import files, limits
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.schema import Model, ModelT, dotted, parse
from fotogen.studio import pages
from fotogen.studio.guard import Guard
from fotogen.studio.job_request import JobRequest
from fotogen.studio.jobs import Jobs, QueuedJob
from fotogen.studio.store import ConflictError, Store
from fotogen.studio.tasks import TASKS
from fotogen.studio.wording import with_wording

# A document holds a design, a class list and more.
_JSON_BYTES = 8 * limits.FILE_BYTES
_POLL_SECONDS = 0.25
_PAGE_PIXELS = {"small": 560, "large": 2200}
# The play page brings a policy of its own, which allows only its own script and style.
_PLAY_POLICY = "default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'"


class _Check(Model):
    design: dict[str, Any]
    item: int = Field(default=0, ge=0)
    detail: str = ""
    # Each item's locked cells.
    locks: list[list[str]] = Field(default_factory=list)


class _Save(Model):
    revision: int = Field(ge=0)
    value: dict[str, Any] | None


def application(store: Store, jobs: Jobs, port: int) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[dict[str, object]]:
        store.sweep()
        lanes = [asyncio.create_task(lane.run()) for lane in jobs.lanes]
        yield {"store": store, "jobs": jobs}
        for lane in lanes:
            lane.cancel()

    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    routes = [
        Route("/api/catalogue", lambda _: _json(catalogue())),
        Route("/api/check", _check, methods=["POST"]),
        Route("/api/documents", lambda _: _json(store.documents())),
        Route("/api/documents/{name}", _save, methods=["PUT"]),
        Route("/api/unreadable", lambda _: _json(list(map(str, store.unreadable())))),
        Route("/api/uploads", _upload, methods=["POST"]),
        Route("/api/jobs/{name}", _watch),
        Route("/api/jobs/{name}", _cancel, methods=["DELETE"]),
        Route("/api/jobs/{name}/{kind}", _start, methods=["PUT"]),
        Route("/api/jobs/{name}/file", _download),
        Route("/api/jobs/{name}/play", _play),
        Route("/api/jobs/{name}/pages/{index:int}/{size}", _page),
        Route("/api/jobs/{name}/pages/{index:int}/{size}/{turns:int}", _page),
        Route("/api/alive", lambda _: Response(status_code=204)),
        Mount("/fonts", StaticFiles(directory=Path(font_source_sans_pro.__file__).with_name("files"))),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    refusals = dict.fromkeys((FotogenError, ClientDisconnect), _refused)
    guard = Middleware(Guard, port=port)
    return Starlette(routes=routes, middleware=[guard], exception_handlers=refusals, lifespan=lifespan)


def _refused(_: Request, error: Exception) -> Response:
    return _json(with_wording({"error": str(error)}), 400)


def _json(data: object, status: int = 200) -> Response:
    """In ASCII, since a user's text may hold what UTF-8 cannot."""
    return Response(json.dumps(data), status, media_type=JSONResponse.media_type)


async def _body(request: Request, name: str, limit: int) -> bytes:
    """What is past the limit is dropped, but still read: a browser hears no reply until it has sent all."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk[: limit + 1 - len(data)]
    return files.within_limit(bytes(data), name, limit)


async def _parsed(request: Request, model: type[ModelT]) -> ModelT:
    try:
        data = json.loads(await _body(request, "the request", _JSON_BYTES))
    except (ValueError, RecursionError):
        raise InputError("the request: expected JSON") from None
    return parse(model, data, lambda path: dotted(path) or "the request")


@cache
def catalogue() -> dict[str, Any]:
    described, job = forms.described(), JobRequest.model_json_schema()
    layouts = [name for game in described["games"].values() for name in game["layouts"]]
    reading = {"game": {"enum": list(described["games"])}, "layout": {"enum": layouts}}
    reading["encoding"] = job["properties"]["encoding"]
    most_bytes = max(forms.MOST_BYTES.values())
    more = {"brief": job, "reading": {"properties": reading}, "most_bytes": most_bytes}
    return with_wording(described | more)


async def _check(request: Request) -> Response:
    asked = await _parsed(request, _Check)
    inspected = await run_in_threadpool(editing.inspect, asked.design, asked.item, asked.detail, asked.locks)
    return _json(await run_in_threadpool(with_wording, inspected))


async def _save(request: Request) -> Response:
    asked, name = await _parsed(request, _Save), request.path_params["name"]
    try:
        saved = await run_in_threadpool(request.state.store.save, name, asked.revision, asked.value)
    except ConflictError as conflict:
        return _json({"conflict": conflict.current})
    return _json({"revision": saved["revision"], "saved": saved["saved"]})


async def _upload(request: Request) -> Response:
    name = request.query_params.get("name", "the file")[-300:]
    limit = forms.MOST_BYTES.get(request.query_params.get("for", ""), limits.FILE_BYTES)
    data = await _body(request, name, limit)
    return _json({"id": await run_in_threadpool(request.state.store.keep, data), "name": name})


def _job(request: Request) -> QueuedJob:
    job: QueuedJob | None = request.state.jobs.get(request.path_params["name"])
    if not job:
        raise HTTPException(404)
    return job


async def _start(request: Request) -> Response:
    if (kind := request.path_params["kind"]) not in TASKS:
        raise HTTPException(404)
    request.state.jobs.start(request.path_params["name"], kind, await _parsed(request, JobRequest))
    return await _watch(request)


async def _watch(request: Request) -> Response:
    job = _job(request)
    with suppress(TimeoutError):
        await asyncio.wait_for(job.ended.wait(), _POLL_SECONDS)
    return _json(job.as_dict())


async def _cancel(request: Request) -> Response:
    (job := _job(request)).end("cancelled")
    return _json(job.as_dict())


def _file(request: Request, ending: str = "") -> tuple[str, bytes]:
    for name, data in _job(request).files.items():
        if name.endswith(ending):
            return name, data
    raise HTTPException(404)


async def _download(request: Request) -> Response:
    name, data = _file(request)
    disposition = f"attachment; filename*=UTF-8''{quote(name)}"
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return Response(data, media_type=kind, headers={"Content-Disposition": disposition})


async def _play(request: Request) -> Response:
    policy = {"Content-Security-Policy": f"{_PLAY_POLICY}; frame-ancestors 'self'"}
    return Response(_file(request, ".html")[1], media_type="text/html", headers=policy)


async def _page(request: Request) -> Response:
    pdf, pixels = _file(request, ".pdf")[1], _PAGE_PIXELS.get(request.path_params["size"])
    index, turns = request.path_params["index"], request.path_params.get("turns", 0)
    if not (pixels and (png := await run_in_threadpool(pages.picture, pdf, index, pixels, turns))):
        raise HTTPException(404)
    return Response(png, media_type="image/png")
