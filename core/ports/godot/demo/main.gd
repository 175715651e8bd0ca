extends Node2D

const LANES: Array[float] = [110.0, 40.0, 70.0]

@export var plane_scene: PackedScene

var _planes_sent := 0


func _on_next_plane_timeout() -> void:
	var plane: Node2D = plane_scene.instantiate()
	plane.position = Vector2(-30.0, LANES[_planes_sent % LANES.size()])
	_planes_sent += 1
	add_child(plane)
