"""The design as JSON."""

from fotogen.exporters.request import Request


def write(request: Request) -> bytes:
    return request.design.to_json().encode()
