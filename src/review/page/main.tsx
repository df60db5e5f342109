import { type JSX, render } from "preact";
import "../../reports/html/page/reports.css";
import { onSaved } from "../../viewer/client";
import type { PageReply } from "../protocol";
import { ClassList } from "./class-list";
import { Controller } from "./controller";
import { filtered } from "./filter";
import { KEYS, listenToKeys } from "./keys";
import "./page.css";
import { Student } from "./student";

function Header({ page, reply }: { page: Controller; reply: PageReply }): JSX.Element {
  const { section } = page.filter;
  const all = filtered(reply.class, { section });
  const settled = all.filter(({ needs }) => needs.length === 0).length;
  return (
    <header>
      <h1>{reply.class.assignment}</h1>
      <span class="quiet">You are {reply.marker}</span>
      <progress aria-label="Progress" value={settled} max={Math.max(1, all.length)} />
      <span id="progress">
        {settled} of {all.length} settled{section && ` in ${section}`}
      </span>
      <span role="status" class="quiet">
        {page.status}
      </span>
      <button disabled={!reply.canUndo} onClick={() => page.act({ kind: "undo" })}>
        Undo
      </button>
      <button onClick={() => page.nextOpen()}>Next unmarked</button>
      <button disabled={!reply.class.behind} onClick={() => page.act({ kind: "publish" })}>
        {reply.class.behind ? "Write the reports" : "The reports are up to date"}
      </button>
      <button popovertarget="keys">Keys</button>
      <table id="keys" popover="auto">
        {KEYS.map(([key, meaning]) => (
          <tr>
            <th scope="row">{key}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </table>
    </header>
  );
}

function App({ page }: { page: Controller }): JSX.Element {
  const { reply, student, error, printed } = page;
  return (
    <>
      {reply && <Header page={page} reply={reply} />}
      <div id="messages">
        {error && (
          <p role="alert" class="comment text failed">
            {error} <button onClick={() => page.update({ error: "" })}>Close</button>
          </p>
        )}
        {reply?.class.notices.map((notice) => (
          <p class="comment text">{notice}</p>
        ))}
        {printed && (
          <p class="comment text">
            <button onClick={() => page.update({ printed: "" })}>Close</button> {printed}
          </p>
        )}
      </div>
      {reply && <ClassList page={page} view={reply.class} />}
      {student && (
        <Student key={`${student.student} ${student.work}`} page={page} student={student} />
      )}
    </>
  );
}

const app = document.getElementById("app") as HTMLElement;
const page: Controller = new Controller(() => render(<App page={page} />, app));
listenToKeys(page);
onSaved(() => page.refresh());
page.start();
