/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Command } from "commander";

export function addAssignment(program: Command): void {}
