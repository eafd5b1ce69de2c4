"""The browser tests rest on axe finding faults when there are some."""

from support.browser import axe


async def test_axe_reports_a_button_that_has_no_name(open_page):
    page = await open_page()
    await page.set_content("<html lang=en><title>Shop</title><main><button></button></main>")
    assert [line.split()[0] for line in await axe(page)] == ["button-name"]
