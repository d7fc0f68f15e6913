"""Waiting for a page to have all that it asked for, without the idle half second of Playwright's `networkidle`."""

# To be run before the page's own scripts.
COUNT_REQUESTS = """{
  const send = fetch;
  window.requestsUnderWay = 0;
  window.fetch = (...request) => {
    requestsUnderWay++;
    const reply = send(...request);
    reply.then((response) => response.clone().blob()).catch(() => {}).finally(() => requestsUnderWay--);
    return reply;
  };
}"""
# Several frames, because one reply can lead to another request.
QUIET_FRAMES = """async () => {
  for (let quiet = 0; quiet < 3; ) {
    await new Promise(requestAnimationFrame);
    quiet = requestsUnderWay || document.fonts.status === "loading" ? 0 : quiet + 1;
  }
}"""


def wait_for_replies(page):
    page.evaluate(QUIET_FRAMES)
