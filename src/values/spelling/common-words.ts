const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** English words that hold a sentence together, and say nothing alone. */
export const FUNCTION_WORDS = setOf(`
  a about after again against all also am an and another any are as at be because been before being best between
  both but by can could did do does down each far few for from had has have he her here him his how i if in into
  is it its just less may me might more most much must my no none nor not nothing now of off ok okay on once one
  only or other our out over own please probably same she should so some still such than that the their them then
  there these they this those to too under until up us very was we were what when where which while who why will
  with would yes yet you your`);

/** Words that are often the whole value of a field, and as often plain prose. */
export const EVERYDAY_WORDS = setOf(`
  active average bad clear closed complete done fail failed fair false fine full good great high large long low
  medium moderate negative new normal old open other pass passed pending poor positive ready right short single
  small standard true unknown well`);

/** Given names and surnames that are English words too, and so are capitalised at the start of a sentence. */
export const NAMES_THAT_ARE_WORDS = setOf(`
  ace amber angel april art august autumn baby bell berry bill block bonus brain brown buck bud buddy candy carol
  carter case cash chance charity chase christian cliff cook coy crew crooks crystal daisy dare dawn dean destiny
  dock drew duke earnest easter else era faith fern ferry field fisher ford forest frank gene general ginger glad
  golden grace grant gray green guy hall hand harmony haven heath heaven hill hills holly hope hunter ivory ivy
  jack jade jewel joy june junior justice king kit lane liberty little long love lucky major mark marks mason max
  may melody mercy miles mills miracle misty name nick noble novella olive page park pat patience pearl penny
  precious price prince queen ray reed rice rich river rob robin rocky roman rose royal ruby rusty sage sandy
  shields skip sky small sterling stone sue summer sunny swift terry torrent trace treasure turner unique van
  violet wade walker ward waters wave west white will wilderness wisdom wolf wood young`);
