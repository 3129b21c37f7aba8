export const figure = (value: number) => value.toLocaleString("ko", { maximumFractionDigits: 1 });

export const titleOf = (episode: string) => episode.replace(/\.(md|markdown|txt)$/i, "");

export const moment = (time: number) =>
  new Date(time).toLocaleString("ko", { month: "long", day: "numeric", hour: "numeric", minute: "numeric" });
