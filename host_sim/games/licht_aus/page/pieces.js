// Licht aus! beside the cardboard game: the animals that the players report on.

import { say, word } from "../../../page/language.js";

export const pieces = ({ animals }) =>
  Object.entries(animals).map(([animal, where]) => ({
    id: animal,
    name: word(animal),
    picture: where === "home" ? `home-${animal}` : animal,
    mark: where === "caught" ? "caught" : null,
    where,
    status: say(`where.${where}`),
    job: say(`report.${where}`),
  }));
