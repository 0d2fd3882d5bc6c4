// Prints en-articles.txt. Run `npm install --no-save cmu-pronouncing-dictionary@3` first.
import { dictionary } from "cmu-pronouncing-dictionary";

const sounds = new Map();
for (const [entry, sound] of Object.entries(dictionary)) {
  const word = entry.replace(/\(\d\)$/, "");
  // Only American English drops the h of "herb".
  if (!/^[a-z]+$/.test(word) || word.startsWith("herb")) continue;
  sounds.set(`${word}.`, (sounds.get(`${word}.`) ?? new Set()).add(/^[AEIOU]/.test(sound) ? "an" : "a"));
}
const words = [...sounds].filter(([, articles]) => articles.size === 1).map(([word, [article]]) => ({ word, article }));

const starts = { an: [], a: [] };
function settle(group, length, inherited) {
  const against = group.filter(({ article }) => article !== inherited);
  // One word is too little to go on for others that start like it.
  if (against.length === 1) starts[against[0].article].push(against[0].word);
  if (against.length <= 1) return;
  const article = 2 * against.length > group.length ? against[0].article : inherited;
  if (article !== inherited) starts[article].push(group[0].word.slice(0, length));
  for (const letter of new Set(group.map(({ word }) => word[length]))) {
    const part = group.filter(({ word }) => word[length] === letter);
    settle(part, length + 1, article);
  }
}
settle(words, 0, "a");

console.log(`# The starts of words that take "an", and then of those that take "a". The longest that fits decides, and a full stop
# stands for the end of the word. Made by articles.mjs from the CMU Pronouncing Dictionary (Carnegie Mellon University).
${starts.an.sort().join(" ")}
${starts.a.sort().join(" ")}`);
