// The page's own words, which follow the phone's language.
const WORDS = {
  phone: ["Phone", "手机"],
  back: ["Back", "返回"],
  home: ["Home", "桌面"],
  recents: ["Recents", "最近任务"],
  wait: ["Wait 10 s", "等待 10 秒"],
  steps: ["Steps: {}", "步数：{}"],
  task: ["Task", "任务"],
  noTask: ["No task", "不选任务"],
  seed: ["Seed", "种子"],
  language: ["Language", "语言"],
  shuffle: ["New seed", "换个种子"],
  reset: ["Start again", "重新开始"],
  save: ["Save snapshot", "保存快照"],
  load: ["Load snapshot", "载入快照"],
  checks: ["Checks", "检查项"],
  passed: ["Passed", "通过"],
  unclean: ["Goals met, with side effects", "目标达成，但有副作用"],
  progress: ["Progress {}%", "进度 {}%"],
  expected: ["expected", "应为"],
  actual: ["actual", "实为"],
  changes: ["Changes since the start", "开始以来的改动"],
  unchanged: ["No data has changed.", "数据没有改动。"],
  before: ["before", "之前"],
  after: ["after", "之后"],
  sideEffect: ["side effect", "副作用"],
  toTap: ["Tap", "点按"],
  howTap: ["Click", "单击"],
  toHold: ["Long press", "长按"],
  howHold: ["Hold the button, or right-click", "按住不放，或单击右键"],
  toScroll: ["Scroll", "滑动"],
  howScroll: ["Turn the wheel, or drag", "滚动滚轮，或拖动"],
  toType: ["Type", "输入"],
  howType: ["Click a field, then type or paste", "点击输入框，再打字或粘贴"],
  toBack: ["Back", "返回"],
  howBack: ["Esc", "Esc 键"],
  episode: ["Task {}", "第 {} 个任务"],
  start: ["Start", "开始"],
  done: ["Done", "完成"],
  ask: ["Ask the user", "询问用户"],
  giveUp: ["Give up", "放弃"],
  reply: ["Your reply, if the task asks for one", "你的回复（仅当任务要求直接回复时）"],
  cutOff: [
    "The last task ended before you did: it ran out of steps, or met an error.",
    "上一个任务已提前结束：步数用完，或出现了错误。",
  ],
  waiting: ["Preparing a task…", "正在准备任务…"],
  ready: ["Read the task, then press Start. Your steps are limited.", "读完任务后请点“开始”。步数有限。"],
  playing: ["", ""],
  ended: ["Recorded. Waiting for the next task…", "已记录，正在等待下一个任务…"],
  over: ["The run has ended. Its results are in the terminal.", "本轮已结束，结果见终端。"],
  offline: ["The server does not answer.", "服务器没有响应。"],
};

let side = null;

export function word(name, value) {
  return WORDS[name][side ?? 0].replace("{}", () => value);
}

export function speak(locale) {
  const wanted = locale === "zh" ? 1 : 0;
  if (wanted === side) return;
  side = wanted;
  document.documentElement.lang = side ? "zh-CN" : "en";
  document.getElementById("screen").ariaLabel = word("phone");
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
}
