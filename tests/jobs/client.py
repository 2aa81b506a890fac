"""The page's side of the protocol."""

import asyncio
import json


async def ask(call, *attachment, **request):
    return json.loads(await call(json.dumps({"id": 1} | request), *attachment))


def send(call, *attachment, **request):
    return asyncio.run(ask(call, *attachment, **request))


def finish(call, *attachment, **request):
    """The last reply of a job that is pulled to its end."""
    reply = send(call, *attachment, **request)
    while "progress" in reply:
        reply = send(call, id=reply["id"])
    return reply
