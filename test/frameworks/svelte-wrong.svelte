<!-- Each line marked "wrong" must be refused by the compiler, and no other. -->
<script lang="ts">
  import type { MemoryGame } from 'memory-game-element/elements';
  import type {} from 'memory-game-element/svelte';

  let game: MemoryGame;
</script>

<memory-game bind:this={game} class="wide" lang="de"></memory-game>
<memory-game opponent="expert"></memory-game><!-- wrong -->
<memory-game flip-back={[]}></memory-game><!-- wrong -->
<memory-game pairs={[1]}></memory-game><!-- wrong -->
<memory-game features={[{ name: 'lives' }]}></memory-game><!-- wrong -->
<memory-game onstate-change={({ detail }) => detail.state.money}></memory-game><!-- wrong -->
<memory-game state={undefined}></memory-game><!-- wrong -->
<memory-game onroll={() => {}}></memory-game><!-- wrong -->
<memory-game ongame-over={({ detail }) => detail.money}></memory-game><!-- wrong -->
<memory-tile pair="a" label="b"></memory-tile>
<memory-tile note={true}></memory-tile><!-- wrong -->
<under-over-seven ongame-over={({ detail }) => detail.money}></under-over-seven>
<under-over-seven size={4}></under-over-seven><!-- wrong -->
