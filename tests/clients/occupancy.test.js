import assert from 'node:assert/strict';
import { it } from 'node:test';
import { measure, usualCases } from './occupancy.js';

for (const subject of usualCases()) {
  it(`${subject.name}, on pages of at most ${subject.pageSize}, is as tight as the peer's`, () => {
    const { ours, peer } = measure(subject);
    assert.ok(ours >= peer, `${ours} is below ${peer}`);
  });
}
