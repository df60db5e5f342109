import { chromium } from "playwright-core";
import { onPath } from "../../src/hosts/process/sandbox";

export function launchBrowser() {
  const [executablePath] = ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath);
  if (executablePath === undefined) throw new Error("These tests need chromium on the PATH.");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...quiet] });
}
