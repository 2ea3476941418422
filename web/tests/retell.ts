// Run by tests/browser/test_facts.py: puts games' facts through the reducer and the log.
import { linesOf } from "../src/log/lines";
import { applyFact } from "../src/model/reduce";
import type { FactJson, TableJson } from "../src/protocol";

interface Game {
  side: string;
  opening: TableJson;
  /** The facts of each move. */
  moves: FactJson[][];
}

export function retell({ side, opening, moves }: Game) {
  let table = opening;
  const tables = moves.map((facts) => {
    table = facts.reduce((before, fact) => applyFact(before, fact, side === "terrorist"), table);
    return table;
  });
  const words = linesOf(moves.flat()).flatMap((line) => [line.words, ...line.notes]);
  return { tables, words };
}
