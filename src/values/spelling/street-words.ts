function table(pairs: string): [string, string][] {
  return pairs.split(/\s+/).map((pair) => pair.split(":") as [string, string]);
}

const STREET_KINDS = table(
  `street:st avenue:ave av:ave road:rd boulevard:blvd drive:dr lane:ln court:ct place:pl square:sq terrace:ter
   terr:ter highway:hwy parkway:pkwy circle:cir trail:trl crescent:cres close:cl gardens:gdns alley:aly plaza:plz
   expressway:expy freeway:fwy turnpike:tpke crossing:xing heights:hts grove:grv ridge:rdg route:rte way:wy`,
);
const DIRECTIONS = table("north:n south:s east:e west:w northeast:ne northwest:nw southeast:se southwest:sw");

/** The postal abbreviation of each word that has one. */
export const STREET_WORDS = new Map([...STREET_KINDS, ...DIRECTIONS, ...table("saint:st mount:mt fort:ft")]);

/** The abbreviated kinds of street, as alternatives for a pattern. */
export const STREET_KIND = [...new Set(STREET_KINDS.map(([, short]) => short))].join("|");

/** The abbreviated compass points, as alternatives for a pattern. */
export const DIRECTION = DIRECTIONS.map(([, short]) => short).join("|");
