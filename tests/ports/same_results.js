// Holds a package's answers against those of the program that scripts/build makes.
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const path = require('node:path');

const nativeProgram = process.env.PATHSCOPE_NATIVE ?? path.resolve(__dirname, '../../build/pathscope');

function runProgram(program, words, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, words, { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  if (error) throw error;
  return { status, out: stdout, err: stderr };
}

const runNative = (words) => runProgram(nativeProgram, words);
const idsOf = (kind) => JSON.parse(runNative(['list', '--json']).out)[kind].map((row) => row.id);

function searches() {
  const all = idsOf('examples').map((name) => [`example:${name}`]);
  for (const name of ['rooms', 'road-and-swamp', 'romania'])
    all.push(...idsOf('algorithms').map((id) => [`example:${name}`, '--algorithm', id]));
  all.push(...idsOf('partitions').map((id) => ['example:five-ways', '--partition', id]));
  all.push(...idsOf('fleet_algorithms').map((id) => ['example:warehouse-fleet', '--algorithm', id]));
  return all.map((words) => ['solve', ...words, '--json']);
}

// `run` takes a subcommand's words, and gives its status and output.
async function checkSameResults(run) {
  let found = 0;
  for (const words of searches()) {
    const [ours, theirs] = [runNative(words), await run(words)];
    assert.equal(theirs.status, ours.status, words.join(' '));
    assert.equal(theirs.out.trim(), ours.out.trim(), words.join(' '));
    found += ours.status === 0;
  }
  assert.ok(found > 60, `only ${found} searches found a path`);
}

async function checkLessons(run) {
  assert.ok(idsOf('lessons').length >= 28);
  for (const name of idsOf('lessons')) {
    const { status, out, err } = await run(['check', `lesson:${name}`]);
    assert.equal(status, 0, `${name}: ${out}${err}`);
  }
}

module.exports = { checkLessons, checkSameResults, runNative, runProgram };
