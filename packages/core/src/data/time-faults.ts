/** Why a time is refused, as the end of a sentence that starts with the time. */
export const TIME_FAULTS = {
  unknown:
    'is not a Date, a number or a known spelling, such as "2027-01-31T08:30:00Z". Give `timeFormat` for any other',
  impossible: 'is no day of the calendar, or no time of day',
  order: 'may have the day or the month first. Give `timeFormat`, such as "dd/MM/yyyy" or "MM/dd/yyyy"',
  shortYear:
    'has a year of two digits. Give `timeFormat` with the same marks between its parts, such as "dd.MM.yy" or "MM/dd/yy"',
  format: 'does not fit `timeFormat`',
  zone: 'ends in something that is not UTC, an offset or the IANA name of a zone. Remove it in `getTime`, and give `timeZone`',
  skipped: 'falls in the hour that the clocks skip in spring. Check `timeZone`',
  repeated:
    'falls in the hour that the clocks repeat in autumn, and the order of the rows does not tell which is meant. Check `timeZone`, or export times with their offset',
  unlike: 'is a number of another kind than the other times',
  tooLarge: 'is too large for `timeUnit`',
}

export type TimeFault = keyof typeof TIME_FAULTS
