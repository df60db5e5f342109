import type { StreamState } from "../../../chance";
import type { Reader, Writer } from "../../process/wire";
import type { ScriptProgram } from "../modules";
import type { Guest, Realm } from "./realm";

export interface Session {
  realm(guest: Guest, program: ScriptProgram, stream: StreamState): Promise<Realm>;
}

/** A world's side of the runner: it reads a request, calls student code, and writes answers. */
export type ScriptDriver = (session: Session, request: Reader, reply: Writer) => Promise<void>;
