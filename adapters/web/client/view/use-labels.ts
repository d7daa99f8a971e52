import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ENGLISH, type Labels } from "../labels.js";

export const LabelsContext = createContext<Labels>(ENGLISH);

export function useLabels(): Labels {
  return useContext(LabelsContext);
}
