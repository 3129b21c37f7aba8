import { call } from "../api";

export const about = await call("about", {});
