import { readTime } from "../time";
import type { GradebookFormat } from "./formats";
import { cellUnder, columnsNamed, keyOf, numberIn } from "./sheet";

/* Moodle's offline grading worksheet. Its headers and cells are in the downloader's language. */

const NAME = ["Full name", "Nom complet", "Nombre completo", "Vollständiger Name", "Nome completo"];
const GROUP = ["Group", "Groupe", "Grupo", "Gruppe", "Gruppo", "Groep"];
const STATUS = ["Status", "Statut", "Estado", "Estatus", "Stato"];
const SCALE = ["Scale", "Barème", "Escala", "Skala"];
const DUE = ["Due date", "Date limite", "Date de remise", "Fecha de entrega", "Fälligkeitsdatum"];
const ID_NUMBER = ["ID number", "Numéro d'identification", "Número de ID", "ID-Nummer"];
const USERNAME = ["Username", "Nom d'utilisateur", "Nombre de usuario", "Anmeldename"];
const EMAIL = ["Email address", "Adresse de courriel", "Dirección de correo", "E-Mail-Adresse"];
const MAXIMUM = /maxim|máxim|bestwertung/i;
const CHANGEABLE = /can be changed|être modifiée|ser (cambi|modific|alter)ad|geändert werden/i;
const NO = /^(no|non|nein|não|nee)$/i;
const DRAFT = /draft|brouillon|borrador|entwurf|rascunho|bozza/i;

/** The two parts of a header such as "Last modified (grade)". */
function partsOf(header: string): string[] {
  return /^(.*\p{L})\s*\((\p{L}[^()]*)\)$/u.exec(header.normalize("NFKC"))?.slice(1) ?? [];
}

/** In every language, "Last modified (grade)" names the grade's column. */
function lastModified(head: readonly string[]): number {
  return head.findLastIndex((header) => columnsNamed(head, ...partsOf(header).slice(1)).length > 0);
}

function gradeColumn(head: readonly string[]): number {
  return columnsNamed(head, partsOf(head[lastModified(head)])[1])[0];
}

/** "Last modified (submission)" starts as "Last modified (grade)" does. */
function submittedColumn(head: readonly string[]): number {
  const other = lastModified(head);
  const [start] = partsOf(head[other]);
  return head.findIndex((header, at) => at !== other && partsOf(header)[0] === start);
}

function identifier(head: readonly string[]): number {
  return (
    columnsNamed(head, "Identifier", "Identifiant", "Identificador").at(0) ??
    head.findIndex(Boolean)
  );
}

/** The name follows the identifier, unless marking is blind. */
function nameColumn(head: readonly string[]): number {
  const next = identifier(head) + 1;
  const isKnown = columnsNamed(head, ...STATUS, ...GROUP, ...EMAIL).includes(next);
  const isName = !isKnown && next < gradeColumn(head) && next !== submittedColumn(head);
  return columnsNamed(head, ...NAME).at(0) ?? (isName ? next : -1);
}

/** The only date that a status holds is that of an extension. */
function extensionIn(status: string): string | undefined {
  return status
    .split(" - ")
    .map((part) => /\d.*\b20\d\d\b.*/.exec(part)?.[0])
    .find((date) => date && typeof readTime(date) !== "string");
}

export const moodle: GradebookFormat = {
  name: "Moodle",
  recognises: (head) => lastModified(head) >= 0,
  idColumns: (head) => [
    identifier(head),
    ...columnsNamed(head, ...ID_NUMBER, ...USERNAME, ...EMAIL),
  ],
  detailsOf(head, cells) {
    const time = (cell = ""): string => (/\d/.test(cell) ? cell : "");
    const hasGroups = columnsNamed(head, ...GROUP).length > 0;
    return {
      name: cells[nameColumn(head)] ?? "",
      ...(hasGroups && { group: cellUnder(head, cells, ...GROUP) }),
      submitted: time(cells[submittedColumn(head)]),
      due: extensionIn(cellUnder(head, cells, ...STATUS)) ?? time(cellUnder(head, cells, ...DUE)),
    };
  },
  gradeColumns({ head, rows }) {
    const index = gradeColumn(head);
    const outOf = numberIn(rows[0]?.cells[head.findIndex((header) => MAXIMUM.test(header))] ?? "");
    return [{ index, header: head[index], title: head[index], outOf }];
  },
  // Moodle stores any comment that differs from its own, and its export has stripped them of HTML.
  importColumns: (head, grade) => [identifier(head), grade, lastModified(head)],
  // The number follows the word for "participant", which in some languages ends in no space.
  bareId: (cell, place) => (place === 0 && /^[^\d@]+(\d+)$/.exec(cell)?.[1]) || cell,
  cautions(head, cells, points) {
    const scale = cellUnder(head, cells, ...SCALE);
    const isOffScale =
      scale !== "" && !scale.split(/[\n,]/).some((word) => word.trim() === `${points}`);
    const changeable = cells[head.findIndex((header) => CHANGEABLE.test(header))] ?? "";
    return [
      isOffScale &&
        "Moodle will skip these rows, as the assignment is graded on a scale. Change its grade type to points",
      NO.test(keyOf(changeable)) &&
        "Moodle will skip these rows, as their grades are locked. Unlock them in its gradebook",
      DRAFT.test(cellUnder(head, cells, ...STATUS)) &&
        "Graded, but in Moodle the work is only a draft",
    ].filter((caution) => caution !== false);
  },
  advice:
    "Moodle skips a row whose grade has changed there since the worksheet was downloaded. " +
    'For a second import, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".',
};
