/* The benchmark's cases, by the file that holds them. */
#pragma once

/* commands.c */
void ts_bench_convert(void);
void ts_bench_render(void);
void ts_bench_other_maps(void);
/* Only with TILESTEP_CORPUS, an absolute path. */
void ts_bench_real_maps(void);
void ts_bench_growth(void);

/* teamwork.c */
void ts_bench_teamwork(void);
void ts_bench_many_maps(void);
void ts_bench_teamwork_growth(void);

/* solve.c */
void ts_bench_solve(void);

/* window.c */
void ts_bench_window(void);
void ts_bench_idle(void);

/* canvas.c */
void ts_bench_camera(void);
void ts_bench_other_cameras(void);

/* game.c */
void ts_bench_game_step(void);
void ts_bench_game_start(void);

/* play.c */
void ts_bench_play(void);
void ts_bench_play_huge(void);

/* editing.c */
void ts_bench_editing(void);
