import { spawn } from "node:child_process";

function openerOf(url: string): [command: string, ...args: string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER, url];
  if (process.platform === "darwin") return ["open", url];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler", url];
  return [process.env.WSL_DISTRO_NAME ? "wslview" : "xdg-open", url];
}

/** Some openers last as long as the browser, so only a failure can be told. */
export function openBrowser(url: string, onFailure: () => void): void {
  const [command, ...args] = openerOf(url);
  // It is detached so that Ctrl-C here does not close the user's browser.
  const opener = spawn(command, args, { stdio: "ignore", detached: true });
  opener.on("error", onFailure);
  opener.on("exit", (code) => {
    if (code !== 0) onFailure();
  });
  opener.unref();
}
