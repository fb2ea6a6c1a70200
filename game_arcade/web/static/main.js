// Which screen is up, and what follows from each piece of news.

import { app, closeSheet, drawSheet, memory, toast } from "./app.js";
import { Connection } from "./connection.js";
import { button, byId, fillAndGlide, html } from "./dom.js";
import { joinScreen } from "./join.js";
import { learnLanguage, tr } from "./language.js";
import { lobbyScreen } from "./lobby.js";
import { showSwitches } from "./rules-form.js";
import { play } from "./sounds.js";
import { followTable, showHelp, tableScreen } from "./table.js";

/** @import { News } from "./types.js" */

/** @type {"outside" | "joining" | "returning" | "inside" | "replaced"} */
let stage = "outside";
/** Why one is outside, or for now cut off. */
let problem = "";
let token = "";

const connection = new Connection(hear, () => {
  if (stage === "joining") return leave("outside", tr("The host's computer does not answer"));
  problem ||= tr("The connection is lost. Your seat is kept");
  draw();
});

/**
 * @param {typeof stage} next
 * @param {string} why
 */
function leave(next, why) {
  [stage, problem] = [next, why];
  connection.close();
  closeSheet();
  draw();
}

/**
 * @param {string} code
 * @param {string} name
 */
function join(code, name) {
  [stage, problem] = ["joining", ""];
  connection.open({ do: "join", code, name });
}

function comeBack() {
  [stage, problem] = ["returning", ""];
  connection.open({ do: "return", token: (token = memory.get("token")) });
  draw();
}

/** @param {News} news */
function hear(news) {
  if (news.dismissed) {
    // Another tab may have joined since, and the stored token is then that one's.
    if (![token, ""].includes(memory.get("token"))) return comeBack();
    memory.set("token", "");
    // Whoever has just scanned a new code need not be told that the old lobby is gone.
    return leave("outside", stage === "returning" && location.search ? "" : news.dismissed);
  }
  if (news.replaced) return leave("replaced", news.replaced);
  if (news.refused && stage === "joining") return leave("outside", news.refused);
  if (news.welcome) {
    [stage, problem, app.name, app.menu] = ["inside", "", news.welcome.name, news.welcome.menu];
    memory.set("token", (token = news.welcome.token));
    memory.set("name", app.name);
  }
  problem = news.paused ?? problem;
  app.lobby = news.lobby ?? app.lobby;
  app.agents = news.agents ?? app.agents;
  app.isDue = news.is_due ?? app.isDue;
  if (news.is_due) play("turn");
  if (news.table !== undefined) followTable(news.table);
  if (news.switches) showSwitches(news.switches.terms, news.switches.form);
  if (news.help) showHelp(news.help);
  if (!("pong" in news) || Object.keys(news).length > 1) draw();
  if (news.refused) {
    toast(news.refused);
    play("refused");
  }
}

function screen() {
  if (stage === "outside" || stage === "joining") return joinScreen(problem, join);
  if (stage === "replaced") {
    const again = button(tr("Play in this one"), comeBack, { class: "main" });
    return html("main.door", { "data-key": stage }, html("p", {}, `${problem}.`), again);
  }
  const inside = stage === "inside" && (app.table ? tableScreen(app.table) : lobbyScreen());
  const waiting = problem
    ? tr("{problem}. Reconnecting…", { problem })
    : !inside && tr("Connecting…");
  return [inside, waiting && html(".cut-off", { role: "alert", "data-key": "cut-off" }, waiting)];
}

function draw() {
  const due = stage === "inside" && app.isDue;
  document.title = due ? ["● " + tr("Your turn"), "Game Arcade"].join(" · ") : "Game Arcade";
  fillAndGlide(byId("screen"), screen());
  drawSheet();
}

app.send = (order) => connection.send(order);
app.redraw = draw;
app.speak = async (code) => {
  memory.set("language", code);
  await learnLanguage([code]);
  closeSheet();
  if (stage === "inside") connection.open({ do: "return", token });
  draw();
};
learnLanguage([memory.get("language"), ...navigator.languages]).then(() =>
  memory.get("token") ? comeBack() : draw(),
);
