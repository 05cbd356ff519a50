# Draws the forest in the file $FOREST, marking its progress as forest/trial.h asks. With $STILL, the
# camera does not turn. With $STEREO, it has two eyes. Trees are bare server instances, which cost
# less than nodes.
extends Camera

var file := File.new()
var warm_frames: int
var poses := []
var models := [] # Each a list of [reach, mesh].
var instances := [] # Each [id, model, bounds].
var eyes := [] # Each [camera, its place on the head, viewport].
var chosen_from := Vector3.INF
var still := OS.has_environment("STILL")
var frame := 0


func number() -> float:
	return file.get_float()


func vector() -> Vector3:
	return Vector3(number(), number(), number())


func colour() -> Color:
	return Color(number(), number(), number())


func pose() -> Transform:
	return Transform(Basis(Quat(number(), number(), number(), number())), vector())


func read_air() -> void:
	environment = Environment.new()
	environment.background_mode = Environment.BG_COLOR
	environment.background_color = colour()
	environment.fog_enabled = true
	environment.fog_color = environment.background_color
	environment.fog_depth_begin = 0.0
	environment.fog_depth_end = far
	environment.fog_depth_curve = 0.8
	# GLES2 lights in sRGB, so these strengths stand in for Limber's linear light.
	environment.ambient_light_color = colour()
	var sun := DirectionalLight.new()
	sun.light_color = colour()
	sun.light_energy = 0.7
	sun.light_specular = 0.0
	var yaw := number()
	sun.rotation_degrees = Vector3(-number(), yaw + 180.0, 0.0)
	get_parent().call_deferred("add_child", sun)


func read_mesh(material: Material) -> ArrayMesh:
	var positions := PoolVector3Array()
	var normals := PoolVector3Array()
	var colours := PoolColorArray()
	var indices := PoolIntArray()
	for _i in int(number()):
		positions.append(vector())
		normals.append(vector().normalized())
		colours.append(colour())
	for _i in int(number()):
		indices.append(int(number()))
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(
		Mesh.PRIMITIVE_TRIANGLES,
		[positions, normals, null, colours, null, null, null, null, indices], [], 0)
	mesh.surface_set_material(0, material)
	return mesh


func read_models() -> void:
	var material := SpatialMaterial.new()
	material.flags_vertex_lighting = true
	material.flags_do_not_receive_shadows = true
	material.vertex_color_use_as_albedo = true
	material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
	material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	material.metallic_specular = 0.0
	for _model in int(number()):
		var lods := []
		for _lod in int(number()):
			lods.append([number(), read_mesh(material)])
		models.append(lods)


func read_instances() -> void:
	for _i in int(number()):
		var model: Array = models[int(number())]
		var size := number()
		var place := pose()
		place.basis = place.basis.scaled(Vector3.ONE * size)
		var bounds := AABB()
		for lod in model:
			bounds = bounds.merge(lod[1].get_aabb())
		var id := VisualServer.instance_create()
		VisualServer.instance_set_scenario(id, get_world().scenario)
		VisualServer.instance_set_transform(id, place)
		instances.append([id, model, place.xform(bounds)])


# Godot 3 has no LODs of its own. Choosing only when the camera has moved makes them free here.
func choose_lods() -> void:
	chosen_from = translation
	for instance in instances:
		var bounds: AABB = instance[2]
		var nearest := Vector3()
		for axis in 3:
			nearest[axis] = clamp(translation[axis], bounds.position[axis], bounds.end[axis])
		var mesh := RID()
		for lod in instance[1]:
			if translation.distance_to(nearest) < lod[0]:
				mesh = lod[1].get_rid()
				break
		VisualServer.instance_set_base(instance[0], mesh)


# Each is drawn straight to its half of the screen, in place of the usual viewport.
func open_eyes(apart: float, half_view: float) -> void:
	var pixels := Vector2(OS.window_size.x / 2.0, OS.window_size.y)
	var degrees := rad2deg(2.0 * atan(half_view * pixels.y / pixels.x))
	VisualServer.viewport_set_active(get_viewport().get_viewport_rid(), false)
	for side in 2:
		var camera := VisualServer.camera_create()
		VisualServer.camera_set_perspective(camera, degrees, near, far)
		VisualServer.camera_set_environment(camera, environment.get_rid())
		var viewport := VisualServer.viewport_create()
		VisualServer.viewport_set_size(viewport, int(pixels.x), int(pixels.y))
		VisualServer.viewport_set_hdr(viewport, false)
		VisualServer.viewport_set_usage(viewport, VisualServer.VIEWPORT_USAGE_3D_NO_EFFECTS)
		VisualServer.viewport_set_update_mode(viewport, VisualServer.VIEWPORT_UPDATE_ALWAYS)
		VisualServer.viewport_set_scenario(viewport, get_world().scenario)
		VisualServer.viewport_attach_camera(viewport, camera)
		VisualServer.viewport_attach_to_screen(viewport, Rect2(Vector2(side * pixels.x, 0.0), pixels))
		VisualServer.viewport_set_render_direct_to_screen(viewport, true)
		VisualServer.viewport_set_active(viewport, true)
		eyes.append([camera, Vector3((side - 0.5) * apart, 0.0, 0.0), viewport])


func _ready() -> void:
	if file.open(OS.get_environment("FOREST"), File.READ) != OK:
		get_tree().quit(1)
		return
	warm_frames = int(number())
	var frames := int(number())
	set_perspective(number(), 0.1, number())
	var apart := number()
	var half_view := number()
	for _i in frames:
		poses.append(pose())
	read_air()
	read_models()
	read_instances()
	get_viewport().render_direct_to_screen = true # Saves a copy, which is a fifth of the frame.
	if OS.has_environment("STEREO"):
		open_eyes(apart, half_view)


func _process(_delta: float) -> void:
	if frame == 1:
		printerr("shown")
	elif frame == warm_frames:
		printerr("warm")
	elif frame == warm_frames + poses.size():
		printerr("done")
		get_tree().quit()
	transform = poses[0 if still else frame % poses.size()]
	for eye in eyes:
		VisualServer.camera_set_transform(eye[0], transform.translated(eye[1]))
	if translation.distance_to(chosen_from) > 1.0:
		choose_lods()
	frame += 1


func _exit_tree() -> void:
	for eye in eyes:
		VisualServer.free_rid(eye[2])
		VisualServer.free_rid(eye[0])
	for instance in instances:
		VisualServer.free_rid(instance[0])
