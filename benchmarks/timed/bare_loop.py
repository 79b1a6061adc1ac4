"""The floor: sends the requests with aiohttp, and neither reads nor keeps a reply.

python bare_loop.py URL SCRIPTS AT_ONCE
"""

import asyncio
import json
import sys
from pathlib import Path

import aiohttp


async def main(url: str, scripts: str, at_once: str) -> None:
    waiting = iter(json.loads(Path(scripts).read_bytes()))  # noqa: ASYNC240

    async def work(session: aiohttp.ClientSession) -> None:
        for script in waiting:
            histories = []
            for parent, text in script:
                messages = [*([] if parent is None else histories[parent]), {"role": "user", "content": text}]
                body = {"model": "shop", "messages": messages}
                async with session.post(f"{url}/chat/completions", json=body) as response:
                    histories.append([*messages, (await response.json())["choices"][0]["message"]])

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(*(work(session) for _ in range(int(at_once))))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
