// What page.c and the files beside it send, and what the phone keeps.

interface Choice { id: string; label: string }
interface Value { id?: string; label: string; value: string; secret?: boolean }

interface Unit {
  id: string;
  name: string;
  number?: number;
  figures?: number;
  strength?: number;
  chips: { label: string; bad: boolean }[];
  values: Value[];
}

interface OwnUnit extends Unit {
  notes?: string;
  where?: string;
  move?: string;
  active: boolean;
  order?: string;
  orders: string[];
  actions: string[];
}

interface Side { name: string; colour: string; values: Value[]; units: Unit[] }
interface Line { kind: string; text: string; faces: string[] }
interface Result { when: string; undone: boolean; yours: boolean; lines: Line[] }
interface Asked { id: string; what: string; state: string; reason?: string; message: boolean }

interface Picture { name: string; caption?: string }

interface Paragraph {
  heading: boolean;
  marker?: string;
  runs: { text: string; tag: "span" | "strong" | "em" }[];
}

interface CommonPage {
  language: string;
  words: Record<string, string>;
  title: string;
  moment: string;
  when: string;
  time?: string;
  prompt?: string;
  active?: string;
  yours: boolean;
  go: Value[];
  values: Value[];
  standings: Value[];
  objectives: Value[];
  results: Result[];
}

interface PublicPage extends CommonPage { sides: Side[] }

interface PlayerPage extends CommonPage {
  player: { name: string; side: string; colour: string; values: Value[]; friends: Choice[] };
  briefing: { title: string; paragraphs: Paragraph[]; secret: boolean }[];
  pictures: Picture[];
  orders: Record<string, string>;
  actions: Record<string, string>;
  units: OwnUnit[];
  requests: Asked[];
}

type Page = PublicPage | PlayerPage;

interface Reference {
  glossaries: { title: string; terms: Value[] }[];
  charts: { title: string; note?: string; rows: string[][] }[];
  sides: Side[];
}

interface Field {
  id: string;
  label: string;
  help: string;
  control: "one" | "several" | "number" | "distance" | "switch" | "text";
  required: boolean;
  value: string;
  measure?: string;
  choices: Choice[];
}

interface Command {
  id: string;
  at?: string;
  procedure: string;
  inputs: Record<string, string>;
  dice?: string;
}

interface Kept {
  tab: string;
  outbox: { command: Command; what: string }[];
  problems: { command: Command; what: string; reason: string }[];
  dismissed: string[];
  action?: Command;
  actionOpen: boolean;
  message: { to: string; text: string };
  messagesSent: number;
  onlyMine: boolean;
  lastRead: string;
}
