import { isatty } from "node:tty";
import picocolors from "picocolors";

const { FORCE_COLOR, CI } = process.env;

// On Windows, picocolors also colours output that goes to a file.
const isWanted = process.platform !== "win32" || isatty(1) || Boolean(FORCE_COLOR || CI);

export const colors = picocolors.createColors(picocolors.isColorSupported && isWanted);
