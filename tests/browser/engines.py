"""Firefox and WebKit by Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from browser.hosting import PATIENCE_FOR_PYTHON
from browser.player import DELIBERATE, SITUATION
from browser.rig import installed, need
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


def tool(*names):
    return need(installed(*names), f"{names[0]} on the PATH")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    program = tool("WebKitWebDriver")
    xvfb = [tool("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANGUAGE": "en"}
            # Without a graphics card, composing layers costs more than all else.
            plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(program, env=os.environ | display | plain)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


ENGINES = {"firefox": firefox, "webkit": webkit}


class Window:
    """The little of a page that these tests need."""

    def __init__(self, driver):
        self.driver = driver

    def visit(self, url):
        self.driver.get(url)
        self.driver.execute_script(DELIBERATE + NOTE_ERRORS)

    def until(self, function, *arguments):
        """What this JavaScript function returns, once that is anything."""
        script = f"return ({function})(...arguments)"
        wait = WebDriverWait(self.driver, PATIENCE_FOR_PYTHON / 1000, poll_frequency=0.05)
        return wait.until(lambda driver: driver.execute_script(script, *arguments), function)

    def find(self, selector):
        return self.until("(selector) => document.querySelector(selector)", selector)

    def press(self, verb):
        self.find(f"[data-verb={verb}]").click()

    def shows(self, selector, words):
        has_words = "(one, words) => document.querySelector(one)?.textContent.includes(words)"
        return self.until(has_words, selector, words)

    def situation(self):
        return self.until(SITUATION)

    @property
    def errors(self):
        """But for the notice that a change of size is reported a frame later."""
        noted = self.driver.execute_script("return window.errors ?? []")
        return [error for error in noted if not error.startswith("ResizeObserver loop")]
