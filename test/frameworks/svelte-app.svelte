<!-- Sets every attribute, and writes down what it hears. -->
<script lang="ts">
  import type {} from 'memory-game-element/svelte';
  import { features } from './lives.js';

  let words = $state(['red', 'blue']);
  let numbered = $state(true);
  const heard = $state<string[]>([]);
</script>

<main>
  <memory-game
    id="words"
    heading="Colours"
    {numbered}
    flip-back="manual"
    ondeal={({ detail }) => heard.push(`deal ${detail.pairs}`)}
    onflip={({ detail }) => heard.push(`flip ${detail.face.text}`)}
    onmatch={({ detail }) => heard.push(`match ${detail.pair.note}`)}
    ongame-over={({ detail }) => heard.push(`game-over ${detail.reason}`)}
  >
    {#each words as word (word)}
      <memory-tile note={word.toUpperCase()}>{word}</memory-tile>
    {/each}
  </memory-game>
  <button id="change" onclick={() => (words = ['green', 'red', 'pink'])}>Change the words</button>
  <button id="plain" onclick={() => (numbered = false)}>Hide the numbers</button>
  <memory-game
    id="every"
    size={2}
    levels="2 4"
    deck="cards"
    src="/test/fixtures/decks/comma.csv"
    heading="Every"
    seed={7}
    flip-back={500}
    numbered
    effects="true"
    fullscreen="true"
    timer="up"
    preview={1}
    players="Ada"
    opponent="easy"
    persist="every"
    face-up="false"
    sides="A, B"
    triples="false"
    speak="a"
    math="true"
    calm="true"
    scan="step"
    fields="1 2"
    first-row="header"
    sheet="1"
    encoding="utf-8"
    remote-voices="true"
    xapi="false"
    study="false"
  ></memory-game>
  <memory-game id="data" face-up triples pairs={words} messages={{ start: 'Go' }}></memory-game>
  <memory-game
    id="lives"
    size={2}
    flip-back="manual"
    {features}
    onstate-change={({ detail }) => heard.push(`state ${detail.state.phase}`)}
  ></memory-game>
  <under-over-seven
    money={20}
    seed="a"
    heading="Dice"
    onroll={({ detail }) => heard.push(`roll ${detail.guess}`)}
  ></under-over-seven>
  <output>{heard.join()}</output>
</main>
