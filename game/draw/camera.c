#include "game/draw/camera.h"

#include "game/draw/pixels.h"

#include <math.h>

TsCamera ts_camera_new(double scale, TsPoint picture, TsPoint device)
{
    return (TsCamera){
        .scale = {scale, scale},
        .corner = {round(picture.x * scale - device.x), round(picture.y * scale - device.y)},
    };
}

TsCamera ts_camera_fit(TsBox picture, int width, int height)
{
    double scale = MIN(width / MAX(picture.right - picture.left, 1),
                       height / MAX(picture.bottom - picture.top, 1));
    return ts_camera_new(scale, ts_box_centre(picture), (TsPoint){width / 2.0, height / 2.0});
}

TsPoint ts_camera_to_device(const TsCamera *camera, TsPoint picture)
{
    return (TsPoint){picture.x * camera->scale.x - camera->corner.x,
                     picture.y * camera->scale.y - camera->corner.y};
}

TsPoint ts_camera_to_picture(const TsCamera *camera, TsPoint device)
{
    return (TsPoint){(device.x + camera->corner.x) / camera->scale.x,
                     (device.y + camera->corner.y) / camera->scale.y};
}

TsBox ts_camera_box(const TsCamera *camera, TsRect device)
{
    TsPoint from = ts_camera_to_picture(camera, (TsPoint){device.x, device.y});
    TsPoint to =
        ts_camera_to_picture(camera, (TsPoint){device.x + device.width, device.y + device.height});
    return (TsBox){from.x, from.y, to.x, to.y};
}

TsRect ts_camera_rect(const TsCamera *camera, TsBox picture)
{
    return ts_snap_box(picture, camera->scale, (TsPoint){-camera->corner.x, -camera->corner.y});
}
