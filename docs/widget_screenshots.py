"""Retakes the pictures in widget.md from `baton demo`. It needs the development set-up and Chromium."""

import asyncio
import io
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.browser import PHONE, launch

IMAGES = Path(__file__).parent / "images"


async def save(page, name):
    await page.mouse.move(0, 0)
    await page.wait_for_timeout(400)
    picture = Image.open(io.BytesIO(await page.screenshot(caret="hide"))).convert("RGB")
    picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=3, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


async def take(browser, url):
    async def visit(**options):
        page = await browser.new_page(locale="en-GB", reduced_motion="reduce", **options)
        page.set_default_timeout(90_000)
        return page

    desktop = await visit(viewport={"width": 1280, "height": 820})
    await desktop.goto(url)
    await desktop.get_by_role("button", name="Two specialists").click()
    await desktop.locator("article").wait_for()
    await save(desktop, "widget-desktop")

    phone = await visit(**PHONE, device_scale_factor=1.5)
    await phone.goto(url)
    await phone.get_by_role("button", name="It asks which").click()
    await phone.get_by_role("button", name="X1 watch").click()
    await phone.locator("figcaption").wait_for()
    await save(phone, "widget-phone")

    dark = await visit(**PHONE, device_scale_factor=1.5, color_scheme="dark")
    await dark.add_init_script("document.onreadystatechange = () => { document.documentElement.lang = 'zh' }")
    await dark.goto(url)
    await dark.evaluate("Baton.send('X1 手表能戴着游泳吗？')")
    await dark.locator("figcaption").wait_for()
    await dark.get_by_role("button", name="转人工").click()
    await dark.locator(".email").wait_for()
    await save(dark, "widget-phone-dark")


async def main(folder):
    IMAGES.mkdir(exist_ok=True)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("BATON_")}
    command = (sys.executable, "-m", "baton", "demo", "--port", "0", "--dir", folder)
    demo = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE, env=environment)
    try:
        while not (found := re.search(r"served at (\S+)", line := (await demo.stderr.readline()).decode())):
            if not line:
                raise RuntimeError("baton demo stopped")
        async with launch() as browser:
            await take(browser, found[1])
    finally:
        demo.terminate()
        await demo.communicate()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(temporary))
