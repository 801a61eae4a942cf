/* Platform courses from left to right. Each obstacle is sized from schoolbook physics to be clearly
 * within a jump, and in an impossible course one of them is clearly not. */
#include "tests/game/solve/trial.h"

#include <math.h>

enum { GROUND = 40, PIT = 12 };

typedef struct {
    TsTrial *trial;
    double speed, gravity, jump, body; /* in cells and seconds; the body's width */
    double x, y;                       /* where the ground has got to */
} Course;

/* Between two edges at one height, with the tenth of a second in which a late jump still works. */
static double longest_gap(const Course *course, bool late)
{
    return course->speed * (2 * sqrt(2 * course->jump / course->gravity) + (late ? 0.1 : 0)) +
           course->body;
}

static void add_plain(Course *course, const char *class_name, TsBox box)
{
    ts_trial_add(course->trial, class_name, box, "", "%s", "");
}

static void add_ground(Course *course, double length)
{
    add_plain(course, "block", (TsBox){course->x, course->y, course->x + length, TS_TRIAL_HEIGHT});
    course->x += length;
}

static TsBox standing_at(const Course *course, double back)
{
    return (TsBox){course->x - back, course->y - 1, course->x - back + 1, course->y};
}

static void add_gap(Course *course, bool passable)
{
    course->x += passable ? longest_gap(course, false) * ts_trial_number(course->trial, 0.4, 0.95)
                          : longest_gap(course, true) * 1.05 + course->speed / 15 +
                                ts_trial_number(course->trial, 0, 2);
}

static void add_cliff(Course *course, bool passable)
{
    course->y -= passable ? course->jump - ts_trial_number(course->trial, 0.01, 1)
                          : course->jump + ts_trial_number(course->trial, 0.01, 1);
}

static void add_ladder(Course *course, bool passable)
{
    const double height = course->jump + 1, short_by = passable ? 0 : course->jump + 3;
    add_plain(course, "ladder", (TsBox){course->x - 1, course->y - height, course->x, course->y});
    course->y -= height + short_by;
}

static void add_ledge(Course *course, bool passable)
{
    const double first = course->jump * 0.8;
    add_plain(course, "ledge",
              (TsBox){course->x - 2, course->y - first, course->x, course->y - first + 0.25});
    course->y -= first + course->jump * (passable ? 0.8 : 1.1);
}

static void add_slope(Course *course, bool passable)
{
    const double length = ts_trial_number(course->trial, 2, 4),
                 rise = ts_trial_number(course->trial, 1, 3);
    g_autofree char *shape =
        g_strdup_printf("<polygon points='0,0 %g,%g %g,0'/>", 16 * length, -16 * rise, 16 * length);
    ts_trial_add(course->trial, "block", (TsBox){course->x, course->y, course->x, course->y}, shape,
                 "%s", "");
    add_ground(course, length);
    course->y -= rise + (passable ? 0 : course->jump + 0.5);
}

/* A wall up to the sky would not do, as the sky is open: this one is too high to jump. */
static void add_door(Course *course, bool passable)
{
    const TsBox door = {course->x - 1, course->y - 3, course->x, course->y};
    ts_trial_add(course->trial, "door", door, "", "color=blue");
    add_plain(course, "block", (TsBox){door.left, 0, door.right, door.top});
    ts_trial_add(course->trial, "key", standing_at(course, passable ? 3.5 : -2), "", "color=blue");
}

static void add_lava(Course *course, bool passable)
{
    const double left = course->x;
    add_gap(course, passable);
    ts_trial_add(course->trial, "hazard",
                 (TsBox){left, course->y + 0.5, course->x, course->y + 1.5}, "", "damage=9");
    add_plain(course, "block", (TsBox){left, course->y + 1.5, course->x, TS_TRIAL_HEIGHT});
}

static void add_drop(Course *course, bool passable)
{
    if (!passable)
        add_cliff(course, false);
    else
        course->y = MIN(course->y + ts_trial_number(course->trial, 1, 6), GROUND);
}

static void (*const obstacles[])(Course *, bool) = {
    add_gap, add_cliff, add_ladder, add_ledge, add_slope, add_door, add_lava, add_drop,
};

static void set_physics(Course *course)
{
    TsTrial *trial = course->trial;
    if (ts_trial_chance(trial, 70)) {
        course->speed = ts_trial_number(trial, 3, 11);
        course->gravity = ts_trial_number(trial, 30, 100);
        course->jump = ts_trial_number(trial, 1.5, 4.5);
    }
    g_string_append(trial->play, "mode=platform");
    ts_trial_set(trial, "speed", course->speed);
    ts_trial_set(trial, "gravity", course->gravity);
    ts_trial_set(trial, "jump", course->jump);
}

void ts_trial_make_course(TsTrial *trial)
{
    Course course = {trial, 5.625, 56.25, 3.25, 0.75, 0, GROUND};
    set_physics(&course);
    const bool odd_size = ts_trial_chance(trial, 40);
    const double width = odd_size ? ts_trial_number(trial, 0.6, 1.8) : 1;
    const double height = odd_size ? ts_trial_number(trial, 0.6, 2.2) : 1;
    course.body = width - 0.25;
    add_plain(&course, "hero", (TsBox){1, GROUND - height, 1 + width, GROUND});

    /* The obstacle that is too much comes first or after level ground, so no height helps over it.
     */
    const int count = ts_trial_int(trial, 2, 4);
    const int fault = ts_trial_chance(trial, 50) ? ts_trial_int(trial, 0, count - 1) : -1;
    trial->truth = fault < 0 ? TS_TRUTH_BEATABLE : TS_TRUTH_IMPOSSIBLE;
    for (int i = 0; i < count; i++) {
        add_ground(&course, ts_trial_number(trial, 5, 7) +
                                (i == fault ? 2 * longest_gap(&course, true) : 0));
        if (fault < 0 && ts_trial_chance(trial, 30))
            ts_trial_add(trial, "enemy", standing_at(&course, 2.5), "", "behavior=%s",
                         ts_trial_pick(trial, "stand", "patrol", "chase", "shoot"));
        obstacles[ts_trial_int(trial, 0, G_N_ELEMENTS(obstacles) - 1)](&course, i != fault);
    }
    add_ground(&course, 6);
    add_plain(&course, "exit", standing_at(&course, 2));
    trial->width = (int)ceil(course.x);
    trial->height = GROUND + PIT;
}
