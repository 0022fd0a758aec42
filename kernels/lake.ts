export { beginPlane, configure, finishTiles, loadTiles, planeEnd } from "./lake/melt";
export { beginFlood, isSet, seed, swim } from "./lake/swim";
