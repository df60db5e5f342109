/* Dates and times, as platforms write them and as spreadsheets save them. */

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export interface WrittenTime {
  /** What a clock in the writer's zone showed, in milliseconds, as if that zone were UTC. */
  readonly clock: number;
  /** Minutes ahead of UTC, if the text names a zone. */
  readonly offset?: number;
  /** The text gives no time of day, and `clock` is the day's start. */
  readonly dateOnly?: boolean;
}

export type DateOrder = "day-first" | "month-first";
type DateParts = readonly [year: number, month: number, day: number];

/** In hours ahead of UTC. Names with several meanings, such as CST and IST, are left out. */
const ZONES = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    cet: 1,
    cest: 2,
    est: -5,
    edt: -4,
    cdt: -5,
    mst: -7,
    mdt: -6,
    pst: -8,
    pdt: -7,
  }),
);
const LANGUAGES = ["en", "fr", "es", "de", "pt", "it", "nl"];

const TIME_OF_DAY =
  /(?<![\d:+])(?<hour>\d{1,2})(?:[:h](?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.? ?m\b))(?: ?(?<half>[ap])\.? ?m\b\.?)?(?<zone>.*)$/;
const ZONE = /^(?<name>[a-z]+)? ?(?:(?<sign>[+-])(?<hours>[01]?\d):?(?<minutes>[0-5]\d)?)?$/;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
/** Spreadsheets count days from the end of 1899. These are the years 2009 to 2064. */
const SERIAL = /^[45]\d{4}([.,]\d+)?$/;

const NOT_A_DATE = "is not a date that can be read";

function simplified(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/(?<=\d)t(?=\d)/, " ")
    .trim();
}

let monthNames: string[][] | undefined;

/** The month, from 1, whose name starts with this word in any of the languages, if only one does. */
function monthOf(word: string): number | undefined {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, month) =>
      simplified(format.format(Date.UTC(2000, month))),
    );
  });
  const months = new Set(
    monthNames.flatMap((names) =>
      names.flatMap((name, at) => (name.startsWith(word) ? at + 1 : [])),
    ),
  );
  return months.size === 1 ? [...months][0] : undefined;
}

function fullYear(year: string): number {
  return Number(year) + (year.length === 2 ? 2000 : 0);
}

/** "Monday, 5 October 2026", "Oct 5, 2026" or "5-Oct-26". */
function dateInWords(text: string): DateParts | string {
  // A weekday comes first, and may look like a month: "mar." is also Tuesday.
  const month = text
    .match(/[a-z]{3,}/g)
    ?.map(monthOf)
    .findLast(Boolean);
  const numbers = text.match(/\d+/g) ?? [];
  if (month && numbers.length === 1) return "has no year or no day";
  if (!month || numbers.length !== 2) return NOT_A_DATE;
  const [day, year] = numbers[0].length === 4 ? numbers.toReversed() : numbers;
  return year.length % 2 === 0 ? [fullYear(year), month, Number(day)] : NOT_A_DATE;
}

function dateIn(text: string, order?: DateOrder): DateParts | string {
  const digits = text.replace(/^[a-z]+\.?,? |(,| at)+$/g, "");
  const yearFirst = YEAR_FIRST.exec(digits);
  if (yearFirst && (yearFirst[2] || digits.length === 8)) {
    return [Number(yearFirst[1]), Number(yearFirst[3]), Number(yearFirst[4])];
  }
  const yearLast = YEAR_LAST.exec(digits);
  if (!yearLast) return dateInWords(text);
  const [first, second, year] = [Number(yearLast[1]), Number(yearLast[3]), fullYear(yearLast[4])];
  const known = dateOrderOf(digits) ?? order;
  if (!known && first !== second) return "is ambiguous: the day or the month could come first";
  return known === "day-first" ? [year, second, first] : [year, first, second];
}

/** Whether the day or the month comes first, if this date shows it. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const [, first, separator, second] = /^(\d\d?)([-/.]) ?(\d\d?)\2/.exec(simplified(text)) ?? [];
  if (Number(second) > 12) return "month-first";
  return Number(first) > 12 || separator === "." ? "day-first" : undefined;
}

function offsetIn(zone: string): number | undefined {
  const groups = ZONE.exec(zone)?.groups;
  const named = groups && ZONES.get(groups.name ?? "utc");
  if (!groups || named === undefined) return undefined;
  const { sign, hours = 0, minutes = 0 } = groups;
  return 60 * named + (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}

/**
 * The time, or what is wrong, worded to follow the text in a sentence. `order` settles a date such
 * as 10/06/2026.
 */
export function readTime(written: string, order?: DateOrder): WrittenTime | string {
  const text = simplified(written.slice(0, 200));
  if (SERIAL.test(text)) {
    const days = Number(text.replace(",", "."));
    const clock = Date.UTC(1899, 11, 30) + Math.round((days * DAY) / 1000) * 1000;
    return { clock, ...(Number.isInteger(days) && { dateOnly: true }) };
  }
  const time = TIME_OF_DAY.exec(text);
  const date = dateIn(text.slice(0, time?.index).trim(), order);
  if (typeof date === "string") return date;
  const [year, month, day] = date;
  const start = new Date(Date.UTC(year, month - 1, day));
  if (start.getUTCMonth() !== month - 1 || start.getUTCDate() !== day) return "is not a real date";
  if (!time?.groups) return { clock: start.getTime(), dateOnly: true };

  const { hour, minute = 0, second = 0, half } = time.groups;
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) {
    return "is not a real time of day";
  }
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const clock = start.getTime() + (60 * hours + Number(minute)) * MINUTE + 1000 * Number(second);
  const zone = time.groups.zone.replace(/[()]|\buhr\b/g, "").trim();
  if (zone === "") return { clock };
  const offset = offsetIn(zone);
  return offset === undefined ? "has an unclear time zone" : { clock, offset };
}

/** Milliseconds since 1970. `assumed` is the offset of a time that names no zone. */
export function instantOf({ clock, offset }: WrittenTime, assumed: number): number {
  return clock - (offset ?? assumed) * MINUTE;
}

/** "-07:00" */
export function offsetText(offset: number): string {
  return `${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset) * MINUTE).toISOString().slice(11, 16)}`;
}

/** ISO 8601, as a clock at this offset shows it. */
export function isoText(instant: number, offset: number): string {
  return `${new Date(instant + offset * MINUTE).toISOString().slice(0, 19)}${offsetText(offset)}`;
}
