import { camera } from "../chart/camera";
import { IconButton } from "../ui/Icon";
import { showWholeSea } from "./keys";

export function ZoomControls() {
  return (
    <div class="zoom card" role="group" aria-label="Zoom">
      <IconButton name="plus" label="Zoom in" onClick={() => camera.zoomBy(1.8)} />
      <IconButton name="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / 1.8)} />
      <IconButton name="whole" label="Show the whole sea" onClick={showWholeSea} />
    </div>
  );
}
