// Run by tests/browser/test_facts.py: puts games' facts through the reducer and the log.
import { linesOf } from "../src/log/lines";
import { applyFact } from "../src/model/reduce";
import type { BoardJson, FactJson } from "../src/protocol";

interface Game {
  side: string;
  opening: BoardJson;
  /** The facts of each move. */
  moves: FactJson[][];
}

export function retell({ side, opening, moves }: Game) {
  let board = opening;
  const boards = moves.map((facts) => {
    board = facts.reduce((before, fact) => applyFact(before, fact, side === "terrorist"), board);
    return board;
  });
  const lines = linesOf({ opening, facts: moves.flat() });
  return { boards, lines: lines.map(({ words, notes }) => [words, ...notes]) };
}
