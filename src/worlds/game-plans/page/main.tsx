import { render } from "preact";
import "../../../viewer/base.css";
import { ask, onSaved } from "../../../viewer/client";
import type { PageData } from "../watch";
import "./page.css";
import { loadPictures } from "./painting";
import { GameView } from "./game-view";

const pictures = loadPictures();

async function load(): Promise<void> {
  const answer = await ask<PageData>({}).catch((error: Error) => ({ absent: error.message }));
  await pictures;
  const view =
    "absent" in answer ? (
      <p class="plan-error" role="alert">
        {answer.absent}
      </p>
    ) : (
      <GameView {...answer} />
    );
  render(view, document.getElementById("app") as HTMLElement);
}

onSaved(() => void load());
void load();
